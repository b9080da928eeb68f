//! Why a request was refused, as a client hears it.

use base::{Localize, Text, tr};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The most characters of a parser's complaint that are passed on: it may quote the whole input.
const LONGEST_COMPLAINT: usize = 300;

/// A [`Refusal`] from the name of a [`Code`] and two format strings.
#[macro_export]
macro_rules! refusal {
    ($code:ident, $en:literal, $zh:literal $(,)?) => {
        $crate::refusal::Code::$code.with(base::tr!($en, $zh))
    };
}

/// The kinds of refusal, which clients may rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadRequest,
    BadName,
    BadOptions,
    BadInput,
    NeedsMap,
    NeedsSeed,
    BadHost,
    BadOrigin,
    NotFound,
    NoRoom,
    TooLarge,
    TooFast,
    TooManyRooms,
    Busy,
    Storage,
    Internal,
    RoomFull,
    BadToken,
    NoSeat,
    NotHost,
    WrongPhase,
    NotYourTurn,
    Stale,
    Illegal,
    Replaced,
    Removed,
    Expired,
}

impl Code {
    pub fn with(self, text: Text) -> Refusal {
        Refusal { code: self, text }
    }

    /// A refusal of JSON that is not what was expected.
    pub fn unreadable(self, error: serde_json::Error) -> Refusal {
        let complaint: String = error.to_string().chars().take(LONGEST_COMPLAINT).collect();
        self.with(tr!("cannot read the JSON: {complaint}", "无法读取 JSON：{complaint}"))
    }

    /// Reads `value` as a `T`, or refuses with this code.
    pub fn read<T: DeserializeOwned>(self, value: &Value) -> Result<T, Refusal> {
        T::deserialize(value).map_err(|error| self.unreadable(error))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Refusal {
    pub code: Code,
    pub text: Text,
}

impl From<paiju::Error> for Refusal {
    fn from(error: paiju::Error) -> Refusal {
        let code = match error.code {
            paiju::Code::BadRequest => Code::BadRequest,
            paiju::Code::BadOptions => Code::BadOptions,
            paiju::Code::BadInput => Code::BadInput,
            paiju::Code::NotFound => Code::NotFound,
            paiju::Code::TooLarge => Code::TooLarge,
            paiju::Code::NotYourTurn => Code::NotYourTurn,
            paiju::Code::Illegal => Code::Illegal,
            _ => Code::Internal,
        };
        code.with(error.text)
    }
}

impl Refusal {
    /// Says which part of the request is at fault.
    pub fn at(self, place: &Text) -> Refusal {
        let (place, cause) = (|lang| place.localized(lang), |lang| self.text.localized(lang));
        self.code.with(Text::each(|lang| place(lang) + lang.pick(": ", "：") + &cause(lang)))
    }

    pub fn internal() -> Refusal {
        refusal!(Internal, "the server failed at that; try again", "服务器处理失败，请重试")
    }

    pub fn no_room() -> Refusal {
        refusal!(
            NoRoom,
            "there is no such room: the link is wrong, or the room has expired",
            "没有这个房间：链接有误，或房间已过期",
        )
    }

    pub fn not_found() -> Refusal {
        refusal!(NotFound, "there is nothing at this address", "此地址没有内容")
    }

    pub fn too_large(limit: usize) -> Refusal {
        let kib = limit / 1024;
        refusal!(TooLarge, "that is over the limit of {kib} KiB", "内容超过了 {kib} KiB 的上限")
    }
}

/// Reads the body of a request.
pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| Code::BadRequest.unreadable(error))
}

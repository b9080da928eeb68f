//! The game's binary maps: `.map`, 17 bytes of unknown meaning, and one protobuf message.
//!
//! The message becomes protobuf's JSON form, so that one reader checks every level. Where a file
//! must travel as text, it is in Base64.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD};
use prost::Message;
use serde::Serialize;

use crate::level_error::LevelError;

const MAGIC: &str = ".map";
/// How [`MAGIC`] begins in Base64.
const TEXT_MAGIC: &str = "Lm1hc";
const HEADER_BYTES: usize = 21;
/// A map of 1,024 tiles takes about 25 KiB.
const MAX_BYTES: usize = 256 << 10;

#[derive(Message, Serialize)]
#[serde(rename_all = "camelCase")]
struct GameMap {
    #[prost(int32, tag = "1")]
    width_num: i32,
    #[prost(int32, tag = "2")]
    height_num: i32,
    #[prost(int32, tag = "3")]
    level_key: i32,
    #[prost(btree_map = "string, int32", tag = "4")]
    block_type_data: BTreeMap<String, i32>,
    #[prost(btree_map = "string, message", tag = "5")]
    level_data: BTreeMap<String, NodeList>,
    #[prost(message, optional, tag = "6")]
    #[serde(skip_serializing_if = "Option::is_none")]
    gold_block_data: Option<Gold>,
    #[prost(btree_map = "string, int32", tag = "7")]
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    block_type_cfg: BTreeMap<String, i32>,
    #[prost(int32, tag = "8")]
    #[serde(skip_serializing_if = "is_zero")]
    cd_num: i32,
}

#[derive(Message, PartialEq, Serialize)]
struct NodeList {
    #[prost(message, repeated, tag = "1")]
    node: Vec<Node>,
}

#[derive(Message, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Node {
    #[prost(string, tag = "1")]
    id: String,
    #[prost(int32, tag = "2")]
    r#type: i32,
    #[prost(int32, tag = "3")]
    rol_num: i32,
    #[prost(int32, tag = "4")]
    row_num: i32,
    #[prost(int32, tag = "5")]
    #[serde(skip_serializing_if = "is_zero")]
    layer_num: i32,
    #[prost(int32, tag = "6")]
    #[serde(skip_serializing_if = "is_zero")]
    mold_type: i32,
    #[prost(int32, tag = "7")]
    #[serde(skip_serializing_if = "is_zero")]
    meta_type: i32,
    #[prost(int32, tag = "8")]
    #[serde(skip_serializing_if = "is_zero")]
    meta_data: i32,
}

#[derive(Message, Serialize)]
#[serde(rename_all = "camelCase")]
struct Gold {
    #[prost(int32, tag = "1")]
    collect_count: i32,
    #[prost(message, repeated, tag = "2")]
    block_list: Vec<GoldKind>,
}

#[derive(Message, Serialize)]
struct GoldKind {
    #[prost(int32, tag = "1")]
    val: i32,
    #[prost(int32, tag = "2")]
    count: i32,
}

fn is_zero(number: &i32) -> bool {
    *number == 0
}

/// If `file` is a binary map, the text that stands for it wherever a level is read from text.
#[doc(hidden)]
pub fn binary_map_text(file: &[u8]) -> Option<String> {
    file.starts_with(MAGIC.as_bytes()).then(|| BASE64_STANDARD.encode(file))
}

/// If `text` stands for a binary map, that map as JSON.
pub(super) fn to_json(text: &str) -> Result<Option<String>, LevelError> {
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.starts_with(MAGIC) {
        return Err(LevelError::MapAsText);
    }
    if !text.starts_with(TEXT_MAGIC) {
        return Ok(None);
    }
    let unwrapped: String = text.trim_end_matches('=').split_whitespace().collect();
    let file = BASE64_STANDARD_NO_PAD.decode(unwrapped).map_err(damaged)?;
    if file.len() > MAX_BYTES {
        return Err(LevelError::MapTooLarge { max_kib: MAX_BYTES >> 10 });
    }
    let message = file.get(HEADER_BYTES..).ok_or_else(|| damaged("it ends in its header"))?;
    let map = GameMap::decode(message).map_err(damaged)?;
    serde_json::to_string(&map).map(Some).map_err(damaged)
}

fn damaged(cause: impl ToString) -> LevelError {
    LevelError::DamagedMap { cause: cause.to_string() }
}

//! Listings: answers of many rows, which go to the host as they are found.

use base::Lang;
use serde::Serialize;

use super::Context;
use crate::error::Result;

/// The stream that a listing's rows are written to, one a line.
pub const ROWS: &str = "rows";

/// Rows are passed on in pieces of about this size.
const PIECE_BYTES: usize = 32 << 10;

/// A listing being written. End it with [`flush`](Self::flush), even if it stops early.
pub(crate) struct Listing<'a> {
    context: &'a Context,
    wants_text: bool,
    piece: Vec<u8>,
}

impl Listing<'_> {
    pub(crate) fn new(context: &Context) -> Result<Listing<'_>> {
        // Even a listing with no row must tell the host that it is one.
        context.write(ROWS, "")?;
        Ok(Listing { context, wants_text: context.host.wants_text(), piece: Vec::new() })
    }

    /// Adds a row: `json`, or what `text` writes if the rows are for people.
    pub(crate) fn row(
        &mut self,
        json: &impl Serialize,
        text: impl FnOnce(&mut Vec<u8>, Lang) -> std::io::Result<()>,
    ) -> Result<()> {
        let (wants_text, lang) = (self.wants_text, self.context.lang());
        // Writing to memory cannot fail.
        self.written_row(|line| {
            let _ = match wants_text {
                true => text(line, lang),
                false => serde_json::to_writer(line, json).map_err(Into::into),
            };
        })
    }

    /// Whether the rows are for people, and not JSON.
    pub(crate) fn wants_text(&self) -> bool {
        self.wants_text
    }

    /// Adds the row that `write` writes, in the form that [`wants_text`](Self::wants_text) asks for.
    pub(crate) fn written_row(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Result<()> {
        write(&mut self.piece);
        self.piece.push(b'\n');
        if self.piece.len() >= PIECE_BYTES { self.flush() } else { Ok(()) }
    }

    /// Passes on the rows so far.
    pub(crate) fn flush(&mut self) -> Result<()> {
        let text = str::from_utf8(&self.piece).expect("rows are written as text");
        let written = self.context.write(ROWS, text);
        self.piece.clear();
        written
    }
}

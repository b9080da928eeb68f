//! The pages that the level tool made.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use axum::body::Bytes;
use rooms::refusal::Refusal;
use rooms::secrets;

use crate::limits::VIEWERS;

/// The latest pages, each under an id that cannot be guessed.
#[derive(Debug, Default)]
pub(crate) struct Viewers(Mutex<VecDeque<(String, Bytes)>>);

impl Viewers {
    pub(crate) fn keep(&self, page: String) -> Result<String, Refusal> {
        let id = secrets::token()?;
        let mut pages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        pages.push_front((id.clone(), page.into()));
        pages.truncate(VIEWERS);
        Ok(id)
    }

    pub(crate) fn find(&self, id: &str) -> Option<Bytes> {
        let pages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        pages.iter().find(|(known, _)| known == id).map(|(_, page)| page.clone())
    }
}

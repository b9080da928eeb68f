//! Choosing a general.

use sanguosha::General;

use super::mind::Mind;

impl Mind<'_> {
    pub(super) fn general(&self, general: General) -> f32 {
        f32::from(general.hp())
    }
}

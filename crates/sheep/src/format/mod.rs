//! The game's files: levels in JSON, binary maps, and the start reply.

mod binary;
mod lz;
mod marks;
mod read;
mod reply;
mod reply_error;
mod write;

pub use binary::binary_map_text;
pub(crate) use marks::special_of;
pub(crate) use read::read_level;
pub use reply::Reply;
pub(crate) use reply::{seed_field, seed_json};
pub use reply_error::ReplyError;
pub(crate) use write::{level_fields, write_level};

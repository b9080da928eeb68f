//! JSON Schemas for the types that serialise by hand.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};

use crate::pack::WrittenPacks;
use crate::snapshot::ViewSnapshot;
use crate::{Card, CardKind, CardSet, General, Packs, Seat, SeatSet, Skill, View};

macro_rules! serialises_as {
    ($json:ty: $($type:ident),+) => {$(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                concat!("Sgs", stringify!($type)).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                <$json>::json_schema(generator)
            }
        }
    )+};
}

serialises_as!(String: Card, CardKind, General, Skill);
serialises_as!(u8: Seat);
serialises_as!(Vec<Card>: CardSet);
serialises_as!(Vec<Seat>: SeatSet);
serialises_as!(ViewSnapshot: View);
serialises_as!(WrittenPacks: Packs);

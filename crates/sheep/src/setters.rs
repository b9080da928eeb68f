//! The `with_` methods of option types.

/// Writes, for each `with_name(name: Type)`, the method that returns `self` with that field set.
/// The field may also be an `Option<Type>`.
#[doc(hidden)]
#[macro_export]
macro_rules! setters {
    ($($method:ident($field:ident: $type:ty);)+) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](Self::", stringify!($field), ").")]
        #[must_use]
        pub fn $method(self, $field: $type) -> Self {
            Self { $field: $field.into(), ..self }
        }
    )+};
}

//! The ids of rows, each a type of its own so that none can stand in for another.

use std::fmt;

use crate::secret::random_id;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(pub(super) i64);

        impl $name {
            /// It is random, so that it can be used before its row is stored.
            pub fn generate() -> Self {
                Self(random_id())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids!(PlayerId, RoomId);

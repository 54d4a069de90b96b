//! Facts about characters, worked out once.

use std::sync::OnceLock;

const BLOCK: u32 = 128;

/// Searching Unicode's tables each time would slow a large import by a third, so each block of
/// characters is searched once.
pub(crate) struct Memo<T> {
    blocks: [OnceLock<Box<[T]>>; 512],
}

impl<T: Copy> Memo<T> {
    pub const fn new() -> Self {
        Self {
            blocks: [const { OnceLock::new() }; 512],
        }
    }

    /// `look_up` must be the same at every call.
    #[inline]
    pub fn get(&self, character: char, look_up: impl Fn(char) -> T) -> T {
        let code = u32::from(character);
        let Some(block) = self.blocks.get((code / BLOCK) as usize) else {
            return look_up(character);
        };
        let facts = block.get_or_init(|| {
            let first = code - code % BLOCK;
            let characters = (first..first + BLOCK).filter_map(char::from_u32);
            characters.map(look_up).collect()
        });
        facts[(code % BLOCK) as usize]
    }
}

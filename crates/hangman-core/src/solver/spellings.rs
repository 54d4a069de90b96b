//! Words as the models of unknown words read them: a byte for each letter.

/// A letter's number among the commonest. The rarest letters of a large alphabet share one.
pub(super) type Symbol = u8;

pub(super) const SYMBOLS: usize = 64;

/// For each symbol, a chance or a weight.
pub(super) type Chances = [f32; SYMBOLS];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SymbolSet(u64);

impl SymbolSet {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, symbol: Symbol) -> bool {
        self.0 >> symbol & 1 == 1
    }

    /// How many of its symbols are lower than this one.
    pub fn rank(self, symbol: Symbol) -> usize {
        (self.0 & ((1 << symbol) - 1)).count_ones() as usize
    }

    /// Removes and gives those of its symbols that the other has too.
    pub fn take(&mut self, other: Self) -> impl Iterator<Item = Symbol> + use<> {
        let common = Self(self.0 & other.0);
        self.0 ^= common.0;
        common.iter()
    }

    pub fn iter(self) -> impl Iterator<Item = Symbol> {
        ones(self.0)
    }
}

impl FromIterator<Symbol> for SymbolSet {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Self {
        Self(symbols.into_iter().fold(0, |set, symbol| set | 1 << symbol))
    }
}

/// The places of the bits that are set, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = u8::try_from(bits.trailing_zeros())
            .ok()
            .filter(|_| bits != 0)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Many words, end to end.
#[derive(Default)]
pub(super) struct Spellings {
    symbols: Vec<Symbol>,
    ends: Vec<usize>,
}

impl Spellings {
    pub fn push(&mut self, word: impl IntoIterator<Item = Symbol>) {
        self.symbols.extend(word);
        self.ends.push(self.symbols.len());
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Symbol]> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts
            .zip(&self.ends)
            .map(|(&start, &end)| &self.symbols[start..end])
    }

    /// Each word spelt backwards.
    pub fn reversed(&self) -> Self {
        let mut reversed = Self::default();
        for word in self.iter() {
            reversed.push(word.iter().rev().copied());
        }
        reversed
    }
}

/// What a board says of one word.
pub(super) struct Pattern {
    /// `None` is hidden.
    pub shown: Vec<Option<Symbol>>,
    /// What a hidden place can hold.
    pub open: SymbolSet,
}

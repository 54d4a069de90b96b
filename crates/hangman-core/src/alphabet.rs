use rustc_hash::FxHashMap;

use crate::Rules;

/// Numbers letters from 0 as it meets them, giving letters that match the same number.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    rules: Rules,
    ascii: [Option<usize>; 128],
    by_spelling: FxHashMap<Box<str>, usize>,
    by_key: FxHashMap<Vec<u8>, usize>,
    names: Vec<String>,
}

impl Alphabet {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            ascii: [None; 128],
            by_spelling: FxHashMap::default(),
            by_key: FxHashMap::default(),
            names: Vec::new(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.names.len()
    }

    /// The letter's plainest spelling, in lower case.
    pub(crate) fn name(&self, number: usize) -> &str {
        &self.names[number]
    }

    pub(crate) fn find(&self, letter: &str) -> Option<usize> {
        self.spelt(letter)
            .or_else(|| self.by_key.get(&self.rules.letter_key(letter)).copied())
    }

    pub(crate) fn learn(&mut self, letter: &str) -> usize {
        if let Some(number) = self.spelt(letter) {
            return number;
        }
        let language = self.rules.language();
        let name = language.lower(letter).into_owned();
        let number = *self
            .by_key
            .entry(self.rules.letter_key(letter))
            .or_insert(self.names.len());
        match self.names.get_mut(number) {
            Some(known) if language.collator(true).compare(&name, known).is_lt() => *known = name,
            Some(_) => {}
            None => self.names.push(name),
        }
        match letter.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)] = Some(number),
            _ => _ = self.by_spelling.insert(letter.into(), number),
        }
        number
    }

    fn spelt(&self, letter: &str) -> Option<usize> {
        match letter.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)],
            _ => self.by_spelling.get(letter).copied(),
        }
    }
}

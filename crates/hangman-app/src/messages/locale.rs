//! One language of the interface. Each message is parsed when it is first needed, and its commonest
//! texts are kept. Without that, the first board and the pages' moves are each about a tenth slower.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::{Entry, Pattern};
use hangman_core::Language;

pub struct Locale {
    /// The name of its folder.
    pub tag: &'static str,
    source: &'static str,
    /// Where each message starts and ends in the source, by its number.
    spans: &'static [(usize, usize)],
    loaded: OnceLock<Loaded>,
}

pub struct Loaded {
    pub language: Language,
    pub is_right_to_left: bool,
    /// It only formats. No message refers to another, so it need hold none.
    pub bundle: FluentBundle<FluentResource>,
    messages: Vec<OnceLock<Option<Box<Message>>>>,
}

pub struct Message {
    pub pattern: Pattern<&'static str>,
    /// Once they have been needed: its text for each small count, if that is its one argument, or
    /// its only text if it has none. Every move words a few of those.
    pub texts: [OnceLock<String>; Self::KEPT as usize],
}

impl Message {
    pub const KEPT: u8 = 12;
}

/// English with accents on every letter, which shows up any text that is not in a message.
pub const PSEUDO_TAG: &str = "en-XA";

impl Locale {
    pub const fn new(
        tag: &'static str,
        source: &'static str,
        spans: &'static [(usize, usize)],
    ) -> Self {
        Self {
            tag,
            source,
            spans,
            loaded: OnceLock::new(),
        }
    }

    pub fn as_pseudo(&self) -> Self {
        Self::new(PSEUDO_TAG, self.source, self.spans)
    }

    /// `None` if it has not been translated.
    pub fn message(&self, number: usize) -> Option<&Message> {
        let parse = || {
            let (start, end) = self.spans[number];
            let resource = fluent_syntax::parser::parse_runtime(&self.source[start..end]).ok()?;
            let Entry::Message(message) = resource.body.into_iter().next()? else {
                return None;
            };
            Some(Box::new(Message {
                pattern: message.value?,
                texts: Default::default(),
            }))
        };
        self.load().messages[number].get_or_init(parse).as_deref()
    }

    pub fn load(&self) -> &Loaded {
        self.loaded.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag.parse().into_iter().collect());
            // Fluent would put marks around every argument. `Messages` adds them only where they matter.
            bundle.set_use_isolating(false);
            if self.tag == PSEUDO_TAG {
                bundle.set_transform(Some(accented));
            }
            let language: Language = self.tag.parse().unwrap_or_default();
            Loaded {
                is_right_to_left: language.is_right_to_left(),
                language,
                bundle,
                messages: self.spans.iter().map(|_| OnceLock::new()).collect(),
            }
        })
    }
}

/// Markup is left alone. The text is a message's piece between two arguments, so it may begin inside a tag.
fn accented(text: &str) -> Cow<'_, str> {
    const SMALL: &str = "áƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";
    const CAPITAL: &str = "ÁƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";
    let mut is_in_tag = text.starts_with('"') && text.contains(['>', '=']);
    let accent = |character: char| {
        is_in_tag = character == '<' || (is_in_tag && character != '>');
        let plain = ('a'..='z').chain('A'..='Z');
        let mut pairs = plain.zip(SMALL.chars().chain(CAPITAL.chars()));
        let pair = pairs.find(|&(plain, _)| plain == character && !is_in_tag);
        pair.map_or(character, |(_, accented)| accented)
    };
    text.chars().map(accent).collect()
}

//! One language of the interface, parsed when it is first needed.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use hangman_core::Language;

pub struct Locale {
    /// The name of its folder.
    pub tag: &'static str,
    pub source: &'static str,
    loaded: OnceLock<Loaded>,
}

pub struct Loaded {
    pub language: Language,
    pub is_right_to_left: bool,
    pub bundle: FluentBundle<FluentResource>,
    /// The text of each message without arguments, by its number, once it has been needed.
    pub constants: Vec<OnceLock<String>>,
}

/// English with accents on every letter, which shows up any text that is not in a message.
pub const PSEUDO_TAG: &str = "en-XA";

impl Locale {
    pub const fn new(tag: &'static str, source: &'static str) -> Self {
        Self {
            tag,
            source,
            loaded: OnceLock::new(),
        }
    }

    pub fn load(&self, messages: usize) -> &Loaded {
        self.loaded.get_or_init(|| {
            let resource =
                FluentResource::try_new(self.source.to_owned()).expect("the build has parsed it");
            let mut bundle = FluentBundle::new_concurrent(self.tag.parse().into_iter().collect());
            // Fluent would put marks around every argument. `Messages` adds them only where they matter.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource);
            if self.tag == PSEUDO_TAG {
                bundle.set_transform(Some(accented));
            }
            let language: Language = self.tag.parse().unwrap_or_default();
            Loaded {
                is_right_to_left: language.is_right_to_left(),
                language,
                bundle,
                constants: vec![OnceLock::new(); messages],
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

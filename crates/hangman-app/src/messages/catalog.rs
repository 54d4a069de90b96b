//! The Fluent messages of `locales/`. `build.rs` gives [`Messages`] a method for each, and lists
//! the `LOCALES`, with English first.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentValue};
use hangman_core::Language;
use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;

use super::locale::{Loaded, Locale, Message, PSEUDO_TAG};

/// What stands between these two has a direction of its own.
const ISOLATE: [char; 2] = ['\u{2068}', '\u{2069}'];

static PSEUDO: LazyLock<Locale> = LazyLock::new(|| LOCALES[0].as_pseudo());

/// The words of one reader.
#[derive(Clone, Copy)]
pub struct Messages {
    locale: &'static Locale,
    /// Terminals, mail, names and files would show isolation marks as stray characters.
    isolates: bool,
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

type Arguments<'a, const N: usize> = [(&'static str, FluentValue<'a>); N];

impl Messages {
    pub fn english() -> Self {
        Self::of(&LOCALES[0])
    }

    /// One for each language that is offered.
    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES.iter().map(Self::of)
    }

    /// Those of this very tag, or else of its language: `de` serves for `de-AT`.
    pub fn for_tag(tag: &str) -> Option<Self> {
        if tag.eq_ignore_ascii_case(PSEUDO_TAG) {
            return Some(Self::of(&PSEUDO));
        }
        let code = |tag| str::split(tag, ['-', '_', '.']).next().unwrap_or_default();
        Self::all()
            .find(|own| own.locale().eq_ignore_ascii_case(tag))
            .or_else(|| Self::all().find(|own| code(own.locale()).eq_ignore_ascii_case(code(tag))))
    }

    /// Those of the first of these tags that there are any for, and otherwise English.
    pub fn for_first_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut known = tags
            .into_iter()
            .filter_map(|tag| Self::for_tag(tag.as_ref()));
        known.next().unwrap_or_else(Self::english)
    }

    fn of(locale: &'static Locale) -> Self {
        Self {
            locale,
            isolates: false,
        }
    }

    /// The same words, with arguments of the other direction kept from reordering the text around them.
    pub fn in_page(self) -> Self {
        Self {
            isolates: true,
            ..self
        }
    }

    /// The same words with no marks around their arguments, for text that leaves the page.
    pub fn unmarked(self) -> Self {
        Self::of(self.locale)
    }

    pub fn locale(self) -> &'static str {
        self.locale.tag
    }

    pub fn language(self) -> &'static Language {
        &self.loaded().language
    }

    /// As HTML's `dir` has it.
    pub fn direction(self) -> &'static str {
        if self.loaded().is_right_to_left {
            "rtl"
        } else {
            "ltr"
        }
    }

    fn loaded(self) -> &'static Loaded {
        self.locale.load()
    }

    /// A translation that is not finished is filled in with English.
    fn message(self, number: usize) -> (&'static Loaded, &'static Message) {
        [self, Self::english()]
            .into_iter()
            .find_map(|messages| Some((messages.loaded(), messages.locale.message(number)?)))
            .expect("each method was made from an English message")
    }

    fn format<const N: usize>(self, number: usize, arguments: Arguments<'_, N>) -> String {
        let (loaded, message) = self.message(number);
        let kept = match &arguments[..] {
            [] => Some(0),
            [(_, FluentValue::Number(count))] => small_count(count.value),
            _ => None,
        };
        let format = || {
            let arguments: FluentArgs = arguments
                .into_iter()
                .map(|(name, value)| (name, map_text(value, |text| self.isolate(text))))
                .collect();
            loaded
                .bundle
                .format_pattern(&message.pattern, Some(&arguments), &mut Vec::new())
                .into_owned()
        };
        match kept {
            Some(count) => message.texts[count].get_or_init(format).clone(),
            None => format(),
        }
    }

    fn format_html<const N: usize>(self, number: usize, arguments: Arguments<'_, N>) -> Html {
        let escape = |text: Cow<str>| {
            html_escape::encode_quoted_attribute(&text)
                .into_owned()
                .into()
        };
        let mut html = self.format(
            number,
            arguments.map(|(name, value)| (name, map_text(value, escape))),
        );
        // An argument may be an attribute's value, which a mark would spoil.
        let mut is_in_tag = false;
        html.retain(|character| {
            is_in_tag = character == '<' || (is_in_tag && character != '>');
            !(is_in_tag && ISOLATE.contains(&character))
        });
        Html(html)
    }

    fn isolate(self, text: Cow<'_, str>) -> Cow<'_, str> {
        let is_right_to_left = |character| {
            let class = CodePointMapData::<BidiClass>::new().get(character);
            matches!(class, BidiClass::RightToLeft | BidiClass::ArabicLetter)
        };
        let is_foreign = || {
            if self.loaded().is_right_to_left {
                text.contains(|character: char| !character.is_ascii_digit())
            } else {
                !text.is_ascii() && text.contains(is_right_to_left)
            }
        };
        if self.isolates && is_foreign() {
            format!("{}{text}{}", ISOLATE[0], ISOLATE[1]).into()
        } else {
            text
        }
    }
}

fn small_count(value: f64) -> Option<usize> {
    (0..Message::KEPT)
        .find(|&count| f64::from(count).total_cmp(&value).is_eq())
        .map(usize::from)
}

fn map_text<'a>(
    value: FluentValue<'a>,
    change: impl FnOnce(Cow<'a, str>) -> Cow<'a, str>,
) -> FluentValue<'a> {
    match value {
        FluentValue::String(text) => FluentValue::String(change(text)),
        other => other,
    }
}

/// A message whose key ends in `-html`: its own markup, around arguments that are escaped.
pub struct Html(String);

impl fmt::Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl askama::filters::HtmlSafe for Html {}

/// A value that a message can hold. Numbers stay numbers, so that they can choose a plural.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

macro_rules! text_arguments {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'_> {
                FluentValue::String(Cow::Borrowed(self))
            }
        }
    )*};
}

macro_rules! number_arguments {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'_> {
                FluentValue::from(*self)
            }
        }
    )*};
}

text_arguments!(str, String, std::sync::Arc<str>);
number_arguments!(u8, u16, u32, i64, usize);

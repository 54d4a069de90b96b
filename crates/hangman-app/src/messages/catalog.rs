//! The Fluent messages of `locales/`. `build.rs` gives [`Messages`] a method for each.

use std::borrow::Cow;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;

const LOCALE: &str = "en";

/// The messages of one language.
struct Catalog {
    locale: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// The text of each message without arguments, by its number, once it has been needed.
    constants: Vec<OnceLock<String>>,
}

static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
    let resource = FluentResource::try_new(source.to_owned()).expect("the build has parsed it");
    let mut bundle = FluentBundle::new_concurrent(LOCALE.parse().into_iter().collect());
    // Fluent would put marks around every argument. `isolate` adds them only where they matter.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    Catalog {
        locale: LOCALE,
        bundle,
        constants: vec![OnceLock::new(); MESSAGES],
    }
});

/// The words of one reader.
#[derive(Clone, Copy)]
pub struct Messages {
    catalog: &'static Catalog,
    /// Terminals, mail and JSON would show isolation marks as stray characters.
    isolates: bool,
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

type Arguments<'a, const N: usize> = [(&'static str, FluentValue<'a>); N];

impl Messages {
    pub fn english() -> Self {
        Self {
            catalog: &ENGLISH,
            isolates: false,
        }
    }

    /// The same words, with right-to-left arguments kept from reordering the text around them.
    pub fn in_page(self) -> Self {
        Self {
            isolates: true,
            ..self
        }
    }

    pub fn locale(self) -> &'static str {
        self.catalog.locale
    }

    fn constant(self, number: usize, key: &str) -> String {
        let text = self.catalog.constants[number].get_or_init(|| self.format(key, []));
        text.clone()
    }

    fn format<const N: usize>(self, key: &str, arguments: Arguments<'_, N>) -> String {
        let pattern = self
            .catalog
            .bundle
            .get_message(key)
            .and_then(|message| message.value())
            .expect("each method was made from a message");
        let arguments: FluentArgs = arguments
            .into_iter()
            .map(|(name, value)| (name, map_text(value, |text| self.isolate(text))))
            .collect();
        self.catalog
            .bundle
            .format_pattern(pattern, Some(&arguments), &mut Vec::new())
            .into_owned()
    }

    fn format_html<const N: usize>(self, key: &str, arguments: Arguments<'_, N>) -> Html {
        let escape = |text: Cow<str>| {
            html_escape::encode_quoted_attribute(&text)
                .into_owned()
                .into()
        };
        Html(self.format(
            key,
            arguments.map(|(name, value)| (name, map_text(value, escape))),
        ))
    }

    fn isolate(self, text: Cow<'_, str>) -> Cow<'_, str> {
        let is_right_to_left = |character| {
            let class = CodePointMapData::<BidiClass>::new().get(character);
            matches!(class, BidiClass::RightToLeft | BidiClass::ArabicLetter)
        };
        if self.isolates && !text.is_ascii() && text.contains(is_right_to_left) {
            format!("\u{2068}{text}\u{2069}").into()
        } else {
            text
        }
    }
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

//! Embeds each folder of `locales/`, and turns each English message into a method of `Messages`, so
//! that a missing key, a missing argument or an unused message is found by the compiler.

use std::collections::{BTreeSet, HashMap};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut folders = sorted_paths(Path::new("locales"))?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));

    let mut code = String::new();
    let mut locales = String::new();
    let mut keys: Vec<String> = Vec::new();
    for folder in &folders {
        let tag = folder.file_name().unwrap_or_default().display().to_string();
        let mut source = String::new();
        for file in sorted_paths(folder)? {
            if file.extension().is_some_and(|extension| extension == "ftl") {
                source += &(fs::read_to_string(file)? + "\n");
            }
        }
        let messages = parse(&source).map_err(|error| format!("locales/{tag}: {error}"))?;
        if tag == "en" {
            code += "impl Messages {\n";
            for (number, message) in messages.iter().enumerate() {
                write_method(&mut code, number, message)?;
                keys.push(message.id.name.to_owned());
            }
            code += "}\n";
        }
        let spans = spans(&source, &messages, &keys);
        let file = out.join(format!("{tag}.ftl"));
        fs::write(&file, &source)?;
        let file = file.to_str().ok_or("the build folder's name is not text")?;
        write!(
            locales,
            "Locale::new({tag:?}, include_str!({file:?}), &{spans:?}), "
        )?;
    }
    writeln!(
        code,
        "#[allow(clippy::unreadable_literal)]\nstatic LOCALES: [Locale; {}] = [{locales}];",
        folders.len()
    )?;
    Ok(fs::write(out.join("messages.rs"), code)?)
}

fn sorted_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn parse(source: &str) -> Result<Vec<Message<&str>>, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let texts = errors
            .iter()
            .filter_map(|error| source.get(error.slice.clone()?));
        format!("not valid Fluent: {:?}", texts.collect::<Vec<_>>())
    })?;
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    let messages: Vec<_> = messages.collect();
    // The program reads each message on its own, so none may refer to another.
    for pattern in messages.iter().filter_map(|message| message.value.as_ref()) {
        find_in_pattern(pattern, &mut BTreeSet::new())?;
    }
    Ok(messages)
}

/// Where in the source each key's message starts and ends. A missing one is empty.
fn spans(source: &str, messages: &[Message<&str>], keys: &[String]) -> Vec<(usize, usize)> {
    let start = |message: &Message<&str>| message.id.name.as_ptr().addr() - source.as_ptr().addr();
    let ends = messages.iter().skip(1).map(start).chain([source.len()]);
    let by_key: HashMap<_, _> = messages
        .iter()
        .zip(ends)
        .map(|(message, end)| (message.id.name, (start(message), end)))
        .collect();
    keys.iter()
        .map(|key| by_key.get(key.as_str()).copied().unwrap_or_default())
        .collect()
}

/// The arguments are in alphabetical order, so that rewording a message never swaps them.
fn write_method(
    code: &mut String,
    number: usize,
    message: &Message<&str>,
) -> Result<(), Box<dyn Error>> {
    let key = message.id.name;
    let mut variables = BTreeSet::new();
    let pattern = message.value.as_ref().ok_or(format!("{key} has no text"))?;
    find_in_pattern(pattern, &mut variables)?;

    let mut parameters = String::new();
    let mut arguments = String::new();
    for variable in variables {
        let name = variable.replace('-', "_");
        write!(parameters, ", r#{name}: impl Argument")?;
        write!(arguments, "({variable:?}, r#{name}.value()), ")?;
    }
    let (output, body) = if key.ends_with("-html") {
        ("Html", format!("self.format_html({number}, [{arguments}])"))
    } else {
        ("String", format!("self.format({number}, [{arguments}])"))
    };
    let name = key.replace('-', "_");
    writeln!(
        code,
        "pub fn {name}(self{parameters}) -> {output} {{ {body} }}"
    )?;
    Ok(())
}

fn find_in_pattern<'a>(
    pattern: &Pattern<&'a str>,
    variables: &mut BTreeSet<&'a str>,
) -> Result<(), String> {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = variables.insert(id.name),
            InlineExpression::StringLiteral { .. } => {}
            other => return Err(format!("only variables are supported, not {other:?}")),
        }
        for variant in variants {
            find_in_pattern(&variant.value, variables)?;
        }
    }
    Ok(())
}

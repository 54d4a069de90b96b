//! Turns each English message into a method of `Messages`, so that a missing key, a missing
//! argument or an unused message is found by the compiler.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut source = String::new();
    let mut files = fs::read_dir("locales/en")?.collect::<Result<Vec<_>, _>>()?;
    files.sort_by_key(fs::DirEntry::path);
    for file in files {
        source += &fs::read_to_string(file.path())?;
    }
    let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
        let texts = errors
            .iter()
            .filter_map(|error| source.get(error.slice.clone()?));
        format!("not valid Fluent: {:?}", texts.collect::<Vec<_>>())
    })?;

    let mut code = String::from("impl Messages {\n");
    let messages: Vec<_> = resource
        .body
        .iter()
        .filter_map(|entry| match entry {
            Entry::Message(message) => Some(message),
            _ => None,
        })
        .collect();
    for (number, message) in messages.iter().enumerate() {
        write_method(&mut code, number, message)?;
    }
    writeln!(code, "}}\nconst MESSAGES: usize = {};", messages.len())?;
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("messages.rs"), code)?;
    fs::write(folder.join("en.ftl"), &source)?;
    Ok(())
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
        ("Html", format!("self.format_html({key:?}, [{arguments}])"))
    } else if arguments.is_empty() {
        ("String", format!("self.constant({number}, {key:?})"))
    } else {
        ("String", format!("self.format({key:?}, [{arguments}])"))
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

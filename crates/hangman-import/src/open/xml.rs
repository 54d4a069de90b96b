//! XML as a stream of tags and text. No DTD is fetched, and no declared entity is expanded.

use itertools::Itertools;
use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use crate::{Error, Result};

pub enum Node<'a> {
    /// An element's name without its prefix, and the tag for its attributes.
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// Tells `visit` of each node and the line on which it ends.
pub fn walk(xml: &str, mut visit: impl FnMut(Node<'_>, usize) -> Result<()>) -> Result<()> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut line = 1;
    let mut counted = 0;
    let mut depth = 0_usize;
    loop {
        let event = reader.read_event();
        let position = usize::try_from(reader.buffer_position()).unwrap_or(usize::MAX);
        let position = position.clamp(counted, xml.len());
        let passed = xml.as_bytes()[counted..position].iter();
        line += passed.positions(|&byte| byte == b'\n').count();
        counted = position;
        match event.map_err(|_| Error::Damaged(line))? {
            Event::Start(tag) => {
                depth += 1;
                visit(Node::Open(tag.local_name().as_ref(), &tag), line)?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Node::Close(tag.local_name().as_ref()), line)?;
            }
            Event::Text(text) => visit(Node::Text(&text), line)?,
            Event::CData(text) => visit(Node::Text(&text), line)?,
            Event::GeneralRef(name) => {
                let character = name.resolve_char_ref().map_err(|_| Error::Damaged(line))?;
                let character = character.map(String::from);
                let text = character.as_deref().or(resolve_predefined_entity(&name));
                visit(Node::Text(text.unwrap_or("\u{fffd}")), line)?;
            }
            Event::Eof if depth > 0 => return Err(Error::CutOff(line)),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// It is empty if the tag has none.
pub fn attribute(tag: &BytesStart<'_>, name: &str) -> String {
    let value = tag
        .try_get_attribute(name)
        .ok()
        .flatten()
        .map(|own| own.value);
    html_escape::decode_html_entities(&value.unwrap_or_default()).into_owned()
}

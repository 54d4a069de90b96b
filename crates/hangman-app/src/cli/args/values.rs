//! Reads the values of options. What is wrong with one is said in English, as clap says the rest.

use std::net::IpAddr;

use ipnet::IpNet;
use jiff::SignedDuration;

use crate::messages::Messages;
use crate::values::name::Name;

pub fn locale(text: &str) -> Result<Messages, String> {
    let by_name = || Messages::for_tag(hangman_import::language::named(text)?.tag());
    Messages::for_tag(text).or_else(by_name).ok_or_else(|| {
        let known: Vec<&str> = Messages::all().map(Messages::locale).collect();
        Messages::english().language_unknown(text, known.join(", "))
    })
}

pub fn name(text: &str) -> Result<Name, String> {
    text.parse()
        .map_err(|error| Messages::english().name_fault(error))
}

pub fn duration(text: &str) -> Result<SignedDuration, &'static str> {
    let span = text
        .parse::<jiff::Span>()
        .ok()
        .filter(|span| !span.is_negative());
    let duration = span.and_then(|span| {
        span.to_duration(jiff::SpanRelativeTo::days_are_24_hours())
            .ok()
    });
    duration.ok_or("that is not a length of time such as 2w, 3d, 12h or 0s")
}

pub fn network(text: &str) -> Result<IpNet, &'static str> {
    let address = text.parse::<IpAddr>().map(IpNet::from);
    address
        .or_else(|_| text.parse())
        .map_err(|_| "that is not an address or network such as 127.0.0.1 or 10.0.0.0/8")
}

pub fn web_address(text: &str) -> Result<url::Url, &'static str> {
    let is_site = |url: &url::Url| {
        matches!(url.scheme(), "http" | "https") && url.path() == "/" && url.query().is_none()
    };
    text.parse()
        .ok()
        .filter(is_site)
        .ok_or("that is not a site's address such as https://hangman.example.org")
}

pub fn domain(text: &str) -> Result<String, &'static str> {
    match url::Host::parse(text.trim_end_matches('.')) {
        Ok(url::Host::Domain(name)) if !name.contains('*') => Ok(name),
        _ => Err("that is not a name such as spelling.example.org, with no https:// and no port"),
    }
}

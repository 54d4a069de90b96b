//! A browser without scripts: it keeps cookies, follows redirects and sends forms.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{Client, Reply};

pub struct Visitor {
    server: Client,
    cookies: RefCell<BTreeMap<String, String>>,
}

/// Where a request ended up.
pub struct Page {
    pub path: String,
    pub status: u16,
    pub text: String,
    /// It is the answer to a post, so Back and reloading would ask to send that again.
    pub is_posted: bool,
}

impl Visitor {
    pub fn new(server: &Client) -> Self {
        Self {
            server: server.clone(),
            cookies: RefCell::default(),
        }
    }

    pub fn with_cookie(self, name: &str, value: &str) -> Self {
        self.cookies.borrow_mut().insert(name.into(), value.into());
        self
    }

    /// The API, with the token in one of this browser's cookies.
    pub fn api(&self, cookie: &str) -> Client {
        self.server.with_token(&self.cookies.borrow()[cookie])
    }

    pub fn get(&self, path: &str) -> Page {
        self.follow(path, &self.client().get(path), false)
    }

    pub fn post(&self, path: &str, form: &str) -> Page {
        self.follow(path, &self.client().send("POST", path, form), true)
    }

    /// Sends a form that has a file field. An empty name is no file.
    pub fn upload(&self, path: &str, fields: &[(&str, &str)], (name, file): (&str, &[u8])) -> Page {
        let part =
            |name: &str| format!("--cut\r\nContent-Disposition: form-data; name={name}\r\n\r\n");
        let mut body = [
            part(&format!("\"file\"; filename=\"{name}\"")).as_bytes(),
            file,
            b"\r\n",
        ]
        .concat();
        for (name, value) in fields {
            body.extend(
                [&part(&format!("\"{name}\"")), *value, "\r\n"]
                    .concat()
                    .bytes(),
            );
        }
        body.extend(b"--cut--\r\n");
        let client = self
            .client()
            .with_header("content-type", "multipart/form-data; boundary=cut");
        self.follow(path, &client.send("POST", path, body), true)
    }

    pub fn paste(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.upload(path, fields, ("", b""))
    }

    /// Sends a list's form as it stands, with each `(old, new)` text retyped and `more` fields added.
    pub fn submit(&self, page: &Page, retyped: &[(&str, &str)], more: &str) -> Page {
        let form = page.text.split_once("id=\"editor\"").unwrap().1;
        let tags = form
            .split("<input ")
            .skip(1)
            .map(|tag| tag.split('>').next().unwrap());
        let mut fields: Vec<(String, String)> = tags
            .filter(|tag| !tag.contains("checkbox"))
            .filter_map(|tag| Some((attribute(tag, "name")?, attribute(tag, "value")?)))
            .collect();
        for (old, new) in retyped {
            let is_typed_in = |name: &str| ["title", "word", "clue"].contains(&name);
            let field = fields.iter_mut().find(|(name, value)| {
                is_typed_in(name) && value == old && (name == "word" || !old.is_empty())
            });
            field.unwrap().1 = String::from(*new);
        }
        fields.retain(|(name, _)| {
            !more
                .split('&')
                .any(|field| field.starts_with(&format!("{name}=")))
        });
        let body = serde_urlencoded::to_string(fields).unwrap();
        self.post(
            &attribute(form, "action").unwrap(),
            &format!("{body}&{more}"),
        )
    }

    pub fn client(&self) -> Client {
        let cookies = self.cookies.borrow();
        let pairs: Vec<String> = cookies
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        self.server
            .with_header("cookie", &pairs.join("; "))
            .with_header("accept", "text/html")
    }

    fn follow(&self, path: &str, reply: &Reply, is_posted: bool) -> Page {
        for cookie in reply.headers.get_all("set-cookie") {
            let pair = cookie.to_str().unwrap().split(';').next().unwrap();
            match pair.split_once('=').unwrap() {
                (name, "") => self.cookies.borrow_mut().remove(name),
                (name, value) => self.cookies.borrow_mut().insert(name.into(), value.into()),
            };
        }
        if reply.status == 303 {
            return self.get(reply.header("location").split('#').next().unwrap());
        }
        let path = path.split('?').next().unwrap().to_owned();
        Page {
            path,
            status: reply.status,
            text: reply.text.clone(),
            is_posted,
        }
    }
}

impl Page {
    #[track_caller]
    pub fn has(&self, parts: &[&str]) -> &Self {
        super::assert_has(&self.text, parts);
        self
    }

    #[track_caller]
    pub fn lacks(&self, part: &str) -> &Self {
        assert!(!self.text.contains(part), "{part:?} is in:\n{}", self.text);
        self
    }

    /// The first link or value that has this in it.
    #[track_caller]
    pub fn link(&self, part: &str) -> String {
        let found = self
            .text
            .split('"')
            .find(|text| text.contains(part) && !text.contains('<'));
        html_escape::decode_html_entities(
            found.unwrap_or_else(|| panic!("no {part} in:\n{}", self.text)),
        )
        .into_owned()
    }

    /// The value of the first field of this name.
    #[track_caller]
    pub fn field(&self, name: &str) -> String {
        attribute(
            self.text.split_once(&format!("name=\"{name}\"")).unwrap().1,
            "value",
        )
        .unwrap()
    }

    /// The table of a list's page, as `word=clue` joined by ` / `.
    pub fn entries(&self) -> String {
        let values = |name: &str| -> Vec<String> {
            let tags = self
                .text
                .split(&format!("<input name=\"{name}\""))
                .skip(1)
                .map(String::from)
                .collect::<Vec<_>>();
            tags.iter()
                .map(|tag| attribute(tag, "value").unwrap())
                .collect()
        };
        let rows = values("word")
            .into_iter()
            .zip(values("clue"))
            .filter(|(word, _)| !word.is_empty());
        rows.map(|(word, clue)| {
            if clue.is_empty() {
                word
            } else {
                format!("{word}={clue}")
            }
        })
        .collect::<Vec<_>>()
        .join(" / ")
    }
}

fn attribute(tag: &str, name: &str) -> Option<String> {
    let (value, _) = tag.split_once(&format!("{name}=\""))?.1.split_once('"')?;
    Some(html_escape::decode_html_entities(value).into_owned())
}

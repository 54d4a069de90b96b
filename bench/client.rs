//! As little of HTTP as will do, so that the driver leaves the cores to the server.

use std::fmt::Write;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_rustls::client::TlsStream;
use tokio_util::either::Either;

const LONGEST_IDLE: Duration = Duration::from_secs(10);

pub struct Client {
    address: String,
    used_at: Instant,
    stream: BufReader<Either<TcpStream, Box<TlsStream<TcpStream>>>>,
    /// Sent with every request. The first token that the server sets as a cookie joins them.
    pub headers: String,
    pub location: String,
    pub is_redirected: bool,
    line: String,
    body: Vec<u8>,
}

impl Client {
    /// An address for TLS begins with `https://`.
    pub async fn connect(address: &str) -> Result<Self> {
        let secure = address.strip_prefix("https://");
        let stream = TcpStream::connect(secure.unwrap_or(address)).await?;
        stream.set_nodelay(true)?;
        let stream = match secure {
            Some(_) => Either::Right(Box::new(Box::pin(crate::tls::shake_hands(stream)).await?)),
            None => Either::Left(stream),
        };
        Ok(Self {
            address: address.to_owned(),
            used_at: Instant::now(),
            stream: BufReader::new(stream),
            headers: String::new(),
            location: String::new(),
            is_redirected: false,
            line: String::new(),
            body: Vec::new(),
        })
    }

    /// Connects again if the connection has been idle for so long that the server may close it.
    pub async fn reopen(&mut self) -> Result<()> {
        if self.used_at.elapsed() > LONGEST_IDLE {
            self.stream = Self::connect(&self.address).await?.stream;
        }
        self.used_at = Instant::now();
        Ok(())
    }

    /// The answer's body. Anything but a success or a redirect is an error. A stream's is empty; see `event`.
    pub async fn call(&mut self, method: &str, path: &str, body: &str) -> Result<&[u8]> {
        self.line.clear();
        write!(
            self.line,
            "{method} {path} HTTP/1.1\r\nhost: bench\r\ncontent-type: application/json\r\n{}",
            self.headers
        )?;
        write!(self.line, "content-length: {}\r\n\r\n{body}", body.len())?;
        self.stream.write_all(self.line.as_bytes()).await?;
        self.stream.flush().await?;

        let status = self.read_line().await?;
        ensure!(
            status.starts_with("HTTP/1.1 20") || status.starts_with("HTTP/1.1 303"),
            "{method} {path}: {status}"
        );
        self.is_redirected = self.line.starts_with("HTTP/1.1 303");
        let mut length = 0;
        let mut is_compressed = false;
        while self.read_line().await?.len() > 2 {
            match self
                .line
                .trim_end()
                .split_once(": ")
                .context("a bad header")?
            {
                ("content-length" | "Content-Length", value) => length = value.parse()?,
                ("content-encoding", _) => is_compressed = true,
                ("location" | "content-location", value) => value.clone_into(&mut self.location),
                ("set-cookie", value)
                    if !self.headers.contains("cookie") && !value.starts_with("options=") =>
                {
                    let cookie = value.split(';').next().unwrap_or_default();
                    write!(self.headers, "cookie: {cookie}\r\n")?;
                }
                _ => {}
            }
        }
        self.body.resize(length, 0);
        self.stream.read_exact(&mut self.body).await?;
        // A compressed page comes in chunks, which nobody here reads.
        while is_compressed {
            let length = usize::from_str_radix(self.read_line().await?.trim(), 16)?;
            self.stream.read_exact(&mut vec![0; length + 2]).await?;
            is_compressed = length > 0;
        }
        Ok(&self.body)
    }

    pub fn use_token(&mut self, token: &str) {
        self.headers = format!("authorization: Bearer {token}\r\n");
    }

    /// One text field of the answer to a POST.
    pub async fn post_for(&mut self, field: &str, path: &str, body: &str) -> Result<String> {
        let answer: serde_json::Value =
            serde_json::from_slice(self.call("POST", path, body).await?)?;
        Ok(answer[field]
            .as_str()
            .context("the field is missing")?
            .to_owned())
    }

    /// The next event's data. The server sends each event as one chunk.
    pub async fn event(&mut self) -> Result<&str> {
        while !self.read_line().await?.starts_with("data: ") {}
        Ok(&self.line["data: ".len()..])
    }

    /// The next event with all its lines, as they were sent.
    pub async fn whole_event(&mut self) -> Result<&str> {
        let length = usize::from_str_radix(self.read_line().await?.trim(), 16)?;
        self.body.resize(length + 2, 0);
        self.stream.read_exact(&mut self.body).await?;
        Ok(str::from_utf8(&self.body)?)
    }

    async fn read_line(&mut self) -> Result<&str> {
        self.line.clear();
        ensure!(
            self.stream.read_line(&mut self.line).await? > 0,
            "the server closed the connection"
        );
        Ok(&self.line)
    }
}

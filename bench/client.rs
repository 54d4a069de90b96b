//! As little of HTTP as will do, so that the driver leaves the cores to the server.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub struct Client {
    stream: BufReader<TcpStream>,
    pub token: Option<String>,
    line: String,
    body: Vec<u8>,
}

impl Client {
    pub async fn connect(address: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream: BufReader::new(stream), token: None, line: String::new(), body: Vec::new() })
    }

    /// The answer's body. Anything but a success is an error. A stream's is empty; see `event`.
    pub async fn call(&mut self, method: &str, path: &str, body: &str) -> Result<&str> {
        self.line.clear();
        write!(self.line, "{method} {path} HTTP/1.1\r\nhost: bench\r\ncontent-type: application/json\r\n")?;
        if let Some(token) = &self.token {
            write!(self.line, "authorization: Bearer {token}\r\n")?;
        }
        write!(self.line, "content-length: {}\r\n\r\n{body}", body.len())?;
        self.stream.write_all(self.line.as_bytes()).await?;

        let status = self.read_line().await?;
        ensure!(status.starts_with("HTTP/1.1 20"), "{method} {path}: {status}");
        let mut length = 0;
        while let Some((name, value)) = self.read_line().await?.split_once(':') {
            if name.eq_ignore_ascii_case("content-length") {
                length = value.trim().parse()?;
            }
        }
        self.body.resize(length, 0);
        self.stream.read_exact(&mut self.body).await?;
        Ok(str::from_utf8(&self.body)?)
    }

    /// One text field of the answer to a POST.
    pub async fn post_for(&mut self, field: &str, path: &str, body: &str) -> Result<String> {
        let answer: serde_json::Value = serde_json::from_str(self.call("POST", path, body).await?)?;
        Ok(answer[field].as_str().context("the field is missing")?.to_owned())
    }

    /// The next event's data. The server sends each event as one chunk.
    pub async fn event(&mut self) -> Result<&str> {
        while !self.read_line().await?.starts_with("data: ") {}
        Ok(&self.line["data: ".len()..])
    }

    async fn read_line(&mut self) -> Result<&str> {
        self.line.clear();
        ensure!(self.stream.read_line(&mut self.line).await? > 0, "the server closed the connection");
        Ok(&self.line)
    }
}

//! A real browser, through its WebDriver. It is Chromium unless a test names another.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::{ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};

use super::eventually;

pub const ENTER: &str = "\u{e007}";

/// A browser with cookies of its own.
pub struct Browser {
    client: fantoccini::Client,
    runtime: tokio::runtime::Runtime,
    driver: Child,
    driver_url: String,
}

impl Browser {
    pub fn open(url: &str) -> Self {
        // The driver picks a port that is free for IPv6, and gives up if it is taken for IPv4.
        let (driver, port) = eventually(|| start_driver().ok_or("chromedriver has ended".into()));
        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-dev-shm-usage",
            "--force-prefers-reduced-motion",
        ];
        // Chromium will not start as root otherwise.
        if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
            args.push("--no-sandbox");
        }
        let browser = Self::connect(
            driver,
            &port,
            &json!({"goog:chromeOptions": {"args": args}}),
        );
        browser.resize(390).go(url);
        browser
    }

    pub fn firefox(url: &str) -> Self {
        let mut driver = Command::new("geckodriver");
        driver.args(["--websocket-port", "0"]);
        Self::open_other(
            &mut driver,
            &json!({"moz:firefoxOptions": {"args": ["-headless"]}}),
            url,
        )
    }

    /// It needs a display, such as that of `xvfb-run`.
    pub fn webkit(url: &str) -> Self {
        let mut driver = Command::new("WebKitWebDriver");
        driver.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        Self::open_other(&mut driver, &json!({}), url)
    }

    fn open_other(driver: &mut Command, capabilities: &Value, url: &str) -> Self {
        let address = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap();
        let mut driver = driver
            .arg(format!("--port={}", address.port()))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("the browser's driver is on the PATH");
        eventually(|| TcpStream::connect(address).map_err(|error| error.to_string()));
        assert!(driver.try_wait().unwrap().is_none());
        let browser = Self::connect(driver, &address.port().to_string(), capabilities);
        browser.go(url);
        browser
    }

    fn connect(driver: Child, port: &str, capabilities: &Value) -> Self {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let driver_url = format!("http://127.0.0.1:{port}");
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities.as_object().unwrap().clone());
        let client = runtime.block_on(builder.connect(&driver_url)).unwrap();
        Self {
            client,
            runtime,
            driver,
            driver_url,
        }
    }

    /// From now on it works inside the page's first frame.
    pub fn enter_frame(&self) -> &Self {
        self.until("return frames.length > 0 && !!frames[0].document.querySelector('main')");
        self.runtime.block_on(self.client.enter_frame(0)).unwrap();
        self
    }

    pub fn go(&self, url: &str) -> &Self {
        self.runtime.block_on(self.client.goto(url)).unwrap();
        self
    }

    pub fn url(&self) -> String {
        self.runtime
            .block_on(self.client.current_url())
            .unwrap()
            .into()
    }

    pub fn reload(&self) -> &Self {
        self.runtime.block_on(self.client.refresh()).unwrap();
        self
    }

    /// As its user would. Firefox's driver reloads past the service worker.
    pub fn reload_from_within(&self) -> &Self {
        self.script("window.isOld = true; setTimeout(() => location.reload())");
        self.until("return !window.isOld && document.readyState === 'complete'")
    }

    pub fn script(&self, body: &str) -> Value {
        self.runtime
            .block_on(self.client.execute(body, Vec::new()))
            .unwrap()
    }

    pub fn devtools(&self, command: &str, params: &Value) -> &Self {
        let session = self
            .runtime
            .block_on(self.client.session_id())
            .unwrap()
            .unwrap();
        ureq::post(format!(
            "{}/session/{session}/goog/cdp/execute",
            self.driver_url
        ))
        .send(json!({"cmd": command, "params": params}).to_string())
        .unwrap();
        self
    }

    pub fn set_network(&self, is_online: bool, latency: u32) -> &Self {
        let conditions = json!({"offline": !is_online, "latency": latency, "downloadThroughput": -1, "uploadThroughput": -1});
        self.devtools("Network.enable", &json!({}))
            .devtools("Network.emulateNetworkConditions", &conditions)
    }

    pub fn resize(&self, width: u32) -> &Self {
        self.resize_to(width, 800)
    }

    pub fn resize_to(&self, width: u32, height: u32) -> &Self {
        self.devtools(
            "Emulation.setDeviceMetricsOverride",
            &json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false}),
        )
    }

    /// Clicks the control whose text begins so; for a letter, is just that.
    #[track_caller]
    pub fn click(&self, name: &str) -> &Self {
        let test = if name.chars().count() == 1 {
            format!(". = \"{name}\"")
        } else {
            format!("starts-with(normalize-space(), \"{name}\")")
        };
        let path = format!(
            "//main//*[self::button or self::a or self::summary or self::option or self::b[ancestor::label]][{test}]"
        );
        let click = async || {
            let control = self.client.find(Locator::XPath(&path)).await?;
            // A button at the window's very edge would move out from under the pointer as it is pressed.
            self.client
                .execute(
                    "arguments[0].scrollIntoView({block: 'center'})",
                    vec![json!(control)],
                )
                .await?;
            control.click().await
        };
        eventually(|| {
            self.runtime
                .block_on(click())
                .map_err(|error| format!("{name}: {error}"))
        });
        self
    }

    fn centre_of(&self, selector: &str) -> Value {
        let selector = json!(selector);
        self.until("return document.readyState === 'complete'");
        self.script(&format!(
            "const element = document.querySelector({selector});
             element.scrollIntoView({{block: 'center'}});
             const box = element.getBoundingClientRect();
             return {{x: box.x + box.width / 2, y: box.y + box.height / 2}}"
        ))
    }

    /// Touches an element with a finger.
    pub fn tap(&self, selector: &str) -> &Self {
        let point = self.centre_of(selector);
        self.devtools(
            "Input.dispatchTouchEvent",
            &json!({"type": "touchStart", "touchPoints": [point]}),
        )
        .devtools(
            "Input.dispatchTouchEvent",
            &json!({"type": "touchEnd", "touchPoints": []}),
        )
    }

    /// Clicks twice at an element's centre, with time between for the page to change.
    pub fn double_click(&self, selector: &str, until: &str) -> &Self {
        let mut click = self.centre_of(selector);
        click["button"] = "left".into();
        for count in [1, 2] {
            click["clickCount"] = count.into();
            for kind in ["mousePressed", "mouseReleased"] {
                click["type"] = kind.into();
                self.devtools("Input.dispatchMouseEvent", &click);
            }
            self.until(until);
        }
        self
    }

    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) -> &Self {
        let fill = async || {
            self.client
                .find(Locator::Css(selector))
                .await?
                .send_keys(text)
                .await
        };
        eventually(|| {
            self.runtime
                .block_on(fill())
                .map_err(|error| format!("{selector}: {error}"))
        });
        self
    }

    /// Types as fast as the browser takes it, once there is a board to play.
    #[track_caller]
    pub fn press(&self, keys: &str) -> &Self {
        self.until(
            "return document.readyState === 'complete' && !!document.querySelector('#keys') || document.body.innerText",
).type_anywhere(keys)
    }

    pub fn type_anywhere(&self, keys: &str) -> &Self {
        let strokes = keys
            .chars()
            .flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        self.runtime
            .block_on(self.client.perform_actions(
                strokes.fold(KeyActions::new("keyboard".into()), KeyActions::then),
            ))
            .unwrap();
        self
    }

    #[track_caller]
    pub fn shows(&self, selector: &str, text: &str) -> &Self {
        let (selector, text) = (json!(selector), json!(text));
        self.until(&format!("const all = document.querySelector({selector})?.textContent ?? ''; return all.includes({text}) || {text} + ' is not in ' + (all || document.body.innerText)"))
    }

    #[track_caller]
    pub fn until(&self, script: &str) -> &Self {
        eventually(|| {
            match self
                .runtime
                .block_on(self.client.execute(script, Vec::new()))
            {
                Ok(Value::Bool(true)) => Ok(()),
                other => Err(format!("{other:?}")),
            }
        });
        self
    }

    /// axe-core finds nothing, and nothing is wider than the window, on a phone and on a desktop.
    #[track_caller]
    pub fn is_accessible(&self) -> &Self {
        let axe = std::fs::read_to_string(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../node_modules/axe-core/axe.min.js"
        ))
        .expect("run `npm ci`");
        self.until("return document.readyState === 'complete'")
            .script(&axe);
        for (width, scheme) in [(1280, "dark"), (320, "light")] {
            self.resize(width).devtools(
                "Emulation.setEmulatedMedia",
                &json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]}),
            );
            let found = self.script(
                "return axe.run({rules: {'target-size': {enabled: true}}}).then(({violations}) => [
                    violations.map((violation) => violation.id + violation.nodes[0].html), document.documentElement.scrollWidth <= innerWidth])",
            );
            assert_eq!(found, json!([[], true]), "{} at {width}", self.url());
        }
        self
    }
}

fn start_driver() -> Option<(Child, String)> {
    let mut driver = Command::new("chromedriver")
        .arg("--port=0")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("chromedriver is on the PATH");
    let mut lines = BufReader::new(driver.stdout.as_mut().unwrap())
        .lines()
        .map(Result::unwrap);
    let port = lines.find_map(|line| {
        Some(
            line.split_once("successfully on port ")?
                .1
                .trim_end_matches('.')
                .to_owned(),
        )
    });
    if port.is_none() {
        _ = driver.wait();
    }
    Some((driver, port?))
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = self.runtime.block_on(self.client.clone().close());
        _ = self.driver.kill();
        _ = self.driver.wait();
    }
}

//! The review server, used as a browser with no JavaScript would use it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use indexmap::IndexMap;
use reqwest::blocking::{Client, RequestBuilder};
use reqwest::header::HeaderMap;
use scraper::{ElementRef, Html, Selector};
use serde_json::Value;

use crate::Root;

pub struct Server {
    process: Child,
    pub url: String,
    pub client: Client,
}

pub struct Page {
    pub status: u16,
    pub url: String,
    pub headers: HeaderMap,
    pub source: String,
}

/// A form's fields as a browser would send them.
#[derive(Clone)]
pub struct Form {
    pub action: String,
    pub fields: IndexMap<String, String>,
    /// Whether it can bring a file.
    is_multipart: bool,
    /// The contents of the file that is chosen in it.
    pub picture: Option<Vec<u8>>,
}

impl Server {
    pub fn start(root: &Root) -> Self {
        let mut process =
            root.command("review-db --port 0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        chest_fetch::set_up_tls();
        let url = line.rsplit(' ').next().unwrap().replace("localhost", "127.0.0.1");
        Self { process, url, client: Client::builder().no_proxy().timeout(None).build().unwrap() }
    }

    pub fn process_id(&self) -> u32 {
        self.process.id()
    }

    pub fn fetch(request: RequestBuilder) -> Page {
        let response = request.send().unwrap();
        let (status, url, headers) =
            (response.status().as_u16(), response.url().to_string(), response.headers().clone());
        let source = response.text().unwrap();
        assert!(!source.contains('⟦'), "{url} asks for a message that no file has: {source}");
        Page { status, url, headers, source }
    }

    pub fn get(&self, path: &str) -> Page {
        Self::fetch(self.client.get(format!("{}{path}", self.url)))
    }

    pub fn request(&self, form: &Form, changes: &[(&str, &str)]) -> RequestBuilder {
        let mut fields = form.fields.clone();
        fields.extend(changes.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())));
        if !form.is_multipart {
            return self.client.post(&form.action).form(&fields);
        }

        let head = |about: &str| format!("--edge\r\nContent-Disposition: form-data; {about}\r\n\r\n");
        let mut body = Vec::new();
        for (name, value) in &fields {
            body.extend(format!("{}{value}\r\n", head(&format!("name=\"{name}\""))).bytes());
        }
        if let Some(picture) = &form.picture {
            body.extend(head("name=\"picture\"; filename=\"../me.png\"").bytes());
            body.extend([picture, &b"\r\n"[..]].concat());
        }
        body.extend(b"--edge--\r\n");
        self.client.post(&form.action).header("content-type", "multipart/form-data; boundary=edge").body(body)
    }

    pub fn submit(&self, form: &Form, changes: &[(&str, &str)]) -> Page {
        Self::fetch(self.request(form, changes))
    }

    /// The page of the first item of a kind.
    #[track_caller]
    pub fn first(&self, kind: &str) -> Page {
        self.get(&self.get(&format!("/queue?kind={kind}")).attribute(".list a", "href"))
    }

    /// Submits the first item of a kind, which must succeed.
    #[track_caller]
    pub fn decide(&self, kind: &str, changes: &[(&str, &str)]) -> Page {
        self.submit(&self.first(kind).main_form(), changes).has_status(200)
    }

    #[track_caller]
    pub fn edit(&self, id: &str, changes: &[(&str, &str)]) -> Page {
        self.submit(&self.get(&format!("/entry?id={id}")).main_form(), changes)
    }

    pub fn ask(&self, route: &str, question: Value) -> Value {
        self.client.post(format!("{}/api/{route}", self.url)).json(&question).send().unwrap().json().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Page {
    fn each<T>(&self, css: &str, read: impl Fn(ElementRef<'_>) -> T) -> Vec<T> {
        Html::parse_document(&self.source).select(&Selector::parse(css).unwrap()).map(read).collect()
    }

    pub fn texts(&self, css: &str) -> Vec<String> {
        self.each(css, |element| {
            element.text().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
        })
    }

    #[track_caller]
    pub fn attribute(&self, css: &str, name: &str) -> String {
        let first =
            self.each(css, |element| element.attr(name).map(str::to_owned)).into_iter().flatten().next();
        first.unwrap_or_else(|| panic!("no {css} in: {:?}", self.texts("main")))
    }

    #[track_caller]
    pub fn has_status(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{:?}", self.texts("body"));
        self
    }

    #[track_caller]
    pub fn shows(self, text: &str) -> Self {
        let body = self.texts("body").concat();
        assert!(body.contains(text), "no {text:?} in: {body}");
        self
    }

    pub fn forms(&self, css: &str) -> Vec<Form> {
        self.each(css, |form| {
            let field = |field: ElementRef<'_>| {
                let value = field.attr("value").map_or_else(|| field.text().collect(), str::to_owned);
                (field.attr("name").unwrap().to_owned(), value.replace('\n', "\r\n"))
            };
            let action = reqwest::Url::parse(&self.url)
                .unwrap()
                .join(form.attr("action").unwrap_or_default())
                .unwrap();
            let fields =
                form.select(&Selector::parse("input[name], textarea[name]").unwrap()).map(field).collect();
            Form {
                action: action.into(),
                fields,
                is_multipart: form.attr("enctype").is_some(),
                picture: None,
            }
        })
    }

    #[track_caller]
    pub fn form(&self, css: &str) -> Form {
        self.forms(css).into_iter().next().unwrap_or_else(|| panic!("no {css} in: {:?}", self.texts("main")))
    }

    #[track_caller]
    pub fn main_form(&self) -> Form {
        self.form("main > form")
    }
}

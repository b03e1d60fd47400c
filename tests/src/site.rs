//! A stand-in for another site, on loopback, that can misbehave.

use std::collections::{BTreeMap, HashMap};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use lock_key::{Lock, Notation};

pub enum Reply {
    Page(String),
    /// A status, and its `Retry-After`.
    Refusal(u16, Option<u32>),
    /// Promises more than it sends.
    Cut,
}

pub struct Site {
    pub url: String,
    /// The head of each request.
    pub requests: Arc<Mutex<Vec<String>>>,
}

impl Site {
    /// `answer` is given a path, and how often that has been asked for before.
    pub fn start(answer: impl Fn(&str, usize) -> Reply + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let requests = site.requests.clone();
        std::thread::spawn(move || {
            let mut asked: HashMap<String, usize> = HashMap::new();
            for mut stream in listener.incoming().flatten() {
                let head: Vec<String> = BufReader::new(&stream)
                    .lines()
                    .map_while(Result::ok)
                    .take_while(|line| !line.is_empty())
                    .collect();
                let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { continue };
                let times = asked.entry(path.to_owned()).or_default();
                let (status, header, body) = match answer(path, std::mem::replace(times, *times + 1)) {
                    Reply::Page(body) => (200, format!("Content-Length: {}", body.len()), body),
                    Reply::Refusal(status, None) => (status, "Content-Length: 0".to_owned(), String::new()),
                    Reply::Refusal(status, Some(wait)) => {
                        (status, format!("Retry-After: {wait}"), String::new())
                    }
                    Reply::Cut => (200, "Content-Length: 9000".to_owned(), "<html>".to_owned()),
                };
                requests.lock().unwrap().push(head.join("\n"));
                let _ = write!(stream, "HTTP/1.1 {status} X\r\nConnection: close\r\n{header}\r\n\r\n{body}");
            }
        });
        site
    }
}

/// The page at `path` among files in the site's layout.
pub fn look_up(files: &BTreeMap<String, String>, path: &str) -> Reply {
    let name = format!("{}{}", &path[1..], if path.ends_with('/') { "index.html" } else { "" });
    files.get(&name).cloned().map_or(Reply::Refusal(404, None), Reply::Page)
}

/// A lock's page in unlockmyloot's structure, with true figures.
pub fn lock_page(name: &str, description: &str, lock: &str) -> String {
    let lock: Lock = lock.parse().unwrap();
    let (code, moves) =
        (Notation::ByteArray.write(&lock).unwrap(), lock_solver::solve(&lock).unwrap().presses());
    format!(
        r#"<meta name="description" content="{description}"><nav class="crumb"><span>Locks</span><span>{name}</span></nav>
        <a class="cta" href="/?lock={code}">Solve</a>
        <div class="params"><span>{} plates</span><span>{moves} moves</span><span>{} links</span></div>"#,
        lock.plates(),
        lock.links().len()
    )
}

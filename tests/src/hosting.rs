//! A plain file server on loopback, with a folder under a sub-path. It lets nothing be cached but its faults.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

const SUB_PATH: &str = "/some/where/";

#[derive(Default)]
struct Log {
    /// A request for a path with one of these in it is hung up on.
    refused: Vec<&'static str>,
    /// A request for a path with this in it gets an error page of this status, which may be cached for a day.
    fault: Option<(&'static str, u16)>,
    faults_sent: usize,
    served: Vec<PathBuf>,
    missing: Vec<String>,
}

pub struct Hosting {
    /// With no `/` at the end.
    pub url: String,
    log: Arc<Mutex<Log>>,
}

impl Hosting {
    pub fn start(folder: &Path) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}{}", listener.local_addr().unwrap(), SUB_PATH.trim_end_matches('/'));
        let hosting = Self { url, log: Arc::default() };
        let (folder, log) = (folder.to_owned(), hosting.log.clone());
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (folder, log) = (folder.clone(), log.clone());
                std::thread::spawn(move || answer(&stream, &folder, &log));
            }
        });
        hosting
    }

    /// From now on, hangs up on any request with one of `parts` in its path.
    pub fn refuse(&self, parts: &[&'static str]) {
        self.log.lock().unwrap().refused = parts.to_vec();
    }

    /// From now on, answers any request with `part` in its path with a page of HTML and `status`.
    pub fn fail(&self, part: &'static str, status: u16) {
        let mut log = self.log.lock().unwrap();
        (log.fault, log.faults_sent) = (Some((part, status)), 0);
    }

    pub fn heal(&self) {
        self.log.lock().unwrap().fault = None;
    }

    /// Since the last [`fail`](Self::fail).
    pub fn faults_sent(&self) -> usize {
        self.log.lock().unwrap().faults_sent
    }

    /// The paths that were asked for and are not there.
    pub fn missing(&self) -> Vec<String> {
        self.log.lock().unwrap().missing.clone()
    }

    /// What the files served so far would have come to, had each been gzipped as hosts do.
    pub fn gzipped_bytes(&self) -> usize {
        let size = |path: &PathBuf| {
            let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
            packed.write_all(&std::fs::read(path).unwrap()).unwrap();
            packed.finish().unwrap().len()
        };
        self.log.lock().unwrap().served.iter().map(size).sum()
    }
}

fn answer(mut stream: &TcpStream, folder: &Path, log: &Mutex<Log>) -> Option<()> {
    let head: Vec<String> =
        BufReader::new(stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let path = head.first()?.split([' ', '?']).nth(1)?;
    if log.lock().unwrap().refused.iter().any(|part| path.contains(part)) {
        return None;
    }
    let fault = log.lock().unwrap().fault;
    if let Some((part, status)) = fault
        && path.contains(part)
    {
        log.lock().unwrap().faults_sent += 1;
        let head = "Content-Type: text/html\r\nCache-Control: max-age=86400\r\nConnection: close";
        return write!(stream, "HTTP/1.1 {status} Fault\r\n{head}\r\n\r\n<h1>Sorry</h1>").ok();
    }

    let index = if path.ends_with('/') { "index.html" } else { "" };
    let file = path.strip_prefix(SUB_PATH).map(|name| folder.join(format!("{name}{index}")));
    let Some((file, body)) = file.and_then(|file| Some((file.clone(), std::fs::read(file).ok()?))) else {
        log.lock().unwrap().missing.push(path.to_owned());
        let page = std::fs::read(folder.join("404.html")).unwrap_or_default();
        let head = format!("Content-Type: text/html\r\nContent-Length: {}\r\nConnection: close", page.len());
        return stream
            .write_all(&[format!("HTTP/1.1 404 Not Found\r\n{head}\r\n\r\n").into_bytes(), page].concat())
            .ok();
    };
    let kind = match file.extension()?.to_str()? {
        "html" => "text/html",
        "js" => "text/javascript",
        "css" => "text/css",
        "svg" => "image/svg+xml",
        _ => "application/octet-stream",
    };
    log.lock().unwrap().served.push(file);
    let head = format!(
        "Content-Type: {kind}\r\nContent-Length: {}\r\nCache-Control: no-store\r\nConnection: close",
        body.len()
    );
    stream.write_all(&[format!("HTTP/1.1 200 OK\r\n{head}\r\n\r\n").into_bytes(), body].concat()).ok()
}

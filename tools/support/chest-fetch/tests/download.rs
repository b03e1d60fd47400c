//! Downloads from a server on loopback.
#![cfg(test)]

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};

use chest_fetch::{FetchError, Fetcher, Url};
use flate2::write::GzEncoder;

/// Gives `replies` in turn, and a message for each request.
fn serve(replies: Vec<Vec<u8>>) -> (Url, Receiver<()>) {
    let (listener, (asked, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let url = format!("http://{}/", listener.local_addr().unwrap()).parse().unwrap();
    std::thread::spawn(move || {
        for (reply, mut stream) in replies.iter().zip(listener.incoming().flatten()) {
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            asked.send(()).unwrap();
            let _closed_early = stream.write_all(reply);
        }
    });
    (url, requests)
}

fn gzipped(body: &[u8]) -> Vec<u8> {
    let head = b"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Encoding: gzip\r\n\r\n".to_vec();
    let mut reply = GzEncoder::new(head, flate2::Compression::fast());
    reply.write_all(body).unwrap();
    reply.finish().unwrap()
}

#[test]
fn a_compressed_file_is_unpacked_and_its_limit_counts_what_comes_out() {
    let (url, _requests) = serve(vec![gzipped(&[7; 5000]); 2]);
    let fetcher = Fetcher::new("test").unwrap();
    assert_eq!(fetcher.get_file(&url, 5000).unwrap(), [7; 5000]);
    assert!(matches!(fetcher.get_file(&url, 4999), Err(FetchError::FileTooLarge { .. })));
}

#[test]
fn a_dropped_connection_is_tried_again_and_a_redirect_loop_is_not() {
    let fetcher = Fetcher::new("test").unwrap();
    let (url, requests) = serve(vec![Vec::new(), gzipped(b"page")]);
    assert_eq!((fetcher.get(&url).unwrap(), requests.try_iter().count()), (b"page".to_vec(), 2));

    let again = b"HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: /\r\nContent-Length: 0\r\n\r\n";
    let (url, requests) = serve(vec![again.to_vec(); 60]);
    assert!(fetcher.get(&url).unwrap_err().to_string().contains("too many redirects"));
    assert_eq!(requests.try_iter().count(), 11);
}

//! A picture, from the maintainer's upload to the site.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use journeys::{Root, Server};

const CHEST: &str = "OC_Chest_Diego_Lock";

fn upload(server: &Server, file: &[u8]) -> journeys::Page {
    let action = server.get(&format!("/entry?id={CHEST}")).attribute("#picture-form", "action");
    let head = "--edge\r\nContent-Disposition: form-data; name=\"picture\"; filename=\"../me.png\"\r\n\r\n";
    let body = [head.as_bytes(), file, b"\r\n--edge--\r\n"].concat();
    let request = server.client.post(format!("{}{action}", server.url));
    Server::fetch(request.header("content-type", "multipart/form-data; boundary=edge").body(body))
}

#[test]
fn an_uploaded_picture_is_shrunk_and_published_outside_the_first_visit_until_it_is_undone() {
    let root = Root::starter();
    let server = Server::start(&root);
    // Larger than any other request may be.
    let mut bitmap = Cursor::new(Vec::new());
    RgbImage::new(2560, 160).write_to(&mut bitmap, ImageFormat::Bmp).unwrap();

    let before = root.decisions();
    upload(&server, b"no picture").has_status(422).shows("Save it as JPEG");
    assert_eq!(root.decisions(), before);
    upload(&server, bitmap.get_ref()).has_status(200);
    let page = upload(&server, bitmap.get_ref()).has_status(200);
    assert_eq!(page.texts(".uploaded").len(), 1, "the same picture is added once");
    let address = server.get(&format!("/lock?id={CHEST}")).attribute(".photo", "src");
    assert_eq!(server.get(&address).has_status(200).headers["content-type"], "image/jpeg");
    server.get("/pictures/..%2Fchests.ini").has_status(404);

    root.ok("build-db");
    root.ok("build-site");
    let published = root.path().join(format!("site{address}"));
    assert_eq!(image::image_dimensions(&published).unwrap(), (1280, 80));
    assert!(
        root.read("site/en/chest/oc-chest-diego-lock/index.html").contains(&format!("../../..{address}"))
    );
    assert!(!root.read("site/sw.js").contains(&address[1..]));

    root.ok("review-db undo");
    root.ok("build-db");
    root.ok("build-site");
    assert!(!published.exists() && root.path().join(format!("db{address}")).exists());
}

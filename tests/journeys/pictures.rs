//! A picture, from the maintainer's upload to the site.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use journeys::{Root, Server};

const CHEST: &str = "OC_Chest_Diego_Lock";

fn save(server: &Server, file: &[u8], typed: &[(&str, &str)]) -> journeys::Page {
    let mut form = server.get(&format!("/entry?id={CHEST}")).main_form();
    form.picture = Some(file.to_vec());
    server.submit(&form, typed)
}

fn upload(server: &Server, file: &[u8]) -> journeys::Page {
    save(server, file, &[])
}

#[test]
fn a_picture_is_saved_with_what_was_typed_and_can_take_the_place_of_another() {
    let root = Root::starter();
    let server = Server::start(&root);
    let [old, new] = [8, 16].map(|side| {
        let mut png = Cursor::new(Vec::new());
        RgbImage::new(side, side).write_to(&mut png, ImageFormat::Png).unwrap();
        png.into_inner()
    });
    let old_address = upload(&server, &old).attribute(".uploaded", "src");

    let typed = [("img", ""), ("desc.en", "Under the bed")];
    let refused = save(&server, b"no picture", &typed).has_status(422);
    assert_eq!(refused.main_form().fields["desc.en"], "Under the bed");
    let page = save(&server, &new, &typed).has_status(200);
    assert_eq!(page.texts(".uploaded").len(), 1);
    assert_ne!(page.attribute(".uploaded", "src"), old_address);
    assert_eq!(page.main_form().fields["was.desc.en"], "Under the bed");

    let mut other_tab = page.main_form();
    save(&server, &old, &[("img", "")]);
    other_tab.picture = Some(new);
    assert_eq!(server.submit(&other_tab, &[]).has_status(200).texts(".uploaded").len(), 2);

    let jpeg = lock_pictures::jpeg(&image::RgbaImage::new(512, 512), 80);
    upload(&server, &jpeg[..jpeg.len() - 500]).has_status(422);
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

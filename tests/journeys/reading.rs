//! `lockpick read`, on locks that are drawn here.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, imageops};
use journeys::{Ran, Root};
use lock_pictures::{Drawing, RgbaImage, jpeg, pins};
use serde_json::{Value, json};

fn diego() -> RgbaImage {
    Drawing::new(&pins("105436"), Some(6)).frame(1280, 720)
}

fn lines(ran: &Ran) -> Vec<Value> {
    ran.stdout.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn names_the_chest_and_marks_what_it_found() {
    let root = Root::starter();
    root.ok("build-db");
    diego().save(root.path().join("shot.png")).unwrap();

    let ran = root.ok("lockpick read --json --mark marked shot.png");
    assert_eq!(
        lines(&ran),
        [json!({ "pins": [1, 0, 5, 4, 3, 6], "selected": 6, "chests": ["OC_Chest_Diego_Lock"] })]
    );
    let marked = image::open(root.path().join("marked/1-shot.marked.png")).unwrap().into_rgba8();
    assert!(marked.dimensions() == (1280, 720) && marked != diego());

    root.ok("lockpick read shot.png")
        .says("pins 105436")
        .says("[ · ● · ○ · · · ]")
        .says("OC_Chest_Diego_Lock");
    root.run("lockpick read --root nowhere shot.png").exits(2);
}

#[test]
fn takes_four_formats_whatever_their_names_and_turns_a_photo_upright() {
    let root = Root::empty();
    for (name, format) in [("a.bmp", ImageFormat::Bmp), ("b.jpg", ImageFormat::WebP), ("c", ImageFormat::Png)]
    {
        diego().save_with_format(root.path().join(name), format).unwrap();
    }

    // One EXIF field: the orientation, as "turn it a quarter to the right".
    let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut photo, 90);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&imageops::rotate270(&diego())).unwrap();
    root.write("d.jpg", photo);

    let read = json!({ "pins": [1, 0, 5, 4, 3, 6], "selected": 6, "chests": [] });
    assert_eq!(lines(&root.ok("lockpick read --json a.bmp b.jpg c d.jpg")), vec![read; 4]);
}

#[test]
fn a_file_that_gives_no_pins_says_why_and_the_others_are_read() {
    let root = Root::empty();
    diego().save(root.path().join("good.png")).unwrap();
    RgbaImage::new(320, 200).save(root.path().join("black.png")).unwrap();
    let png = std::fs::read(root.path().join("good.png")).unwrap();
    let photo = jpeg(&diego(), 80);
    let mut huge = photo.clone();
    let size = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap() + 5;
    huge[size..size + 4].copy_from_slice(&[0x3e, 0x80, 0x3e, 0x80]);

    let bad: [(&str, &[u8], &str); 7] = [
        ("half.png", &png[..png.len() / 2], "the file is damaged"),
        ("half.jpg", &photo[..photo.len() / 4], "the file is damaged"),
        ("huge.jpg", &huge, "the picture is too large: 16000 × 16000"),
        ("phone.jpg", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "this is a picture in HEIC"),
        ("hdr.jxr", b"II\xbc\x01\x20\0\0\0", "this is a picture in JPEG XR"),
        ("empty.png", b"", "the file is empty"),
        ("notes.txt", b"105436", "this is not a picture"),
    ];
    for (name, bytes, _) in bad {
        root.write(name, bytes);
    }

    let names = bad.map(|(name, ..)| name).join(" ");
    let mut ran = root.run(&format!("lockpick read --json {names} black.png missing.png good.png")).exits(1);
    let rows = lines(&ran);
    assert_eq!(rows[..9], vec![json!({ "pins": null, "selected": null, "chests": [] }); 9]);
    assert_eq!(rows[9]["pins"], json!([1, 0, 5, 4, 3, 6]));
    for (name, _, cause) in bad {
        ran = ran.says(&format!("{name}: {cause}"));
    }
    ran.says("black.png: not sure: the picture is black").says("missing.png");
}

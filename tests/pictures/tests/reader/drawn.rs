use fastrand::Rng;
use image::imageops;
use lock_pictures::{Drawing, RgbaImage, Score, Variant, background, blend, picture, pins};
use lock_vision::{Doubt, Follower, Picture, Reading};

fn read(image: &RgbaImage) -> Result<Reading, Doubt> {
    lock_vision::read(picture(image)).reading
}

fn reading(digits: &str, selected: Option<u8>) -> Result<Reading, Doubt> {
    Ok(Reading { pins: pins(digits), selected })
}

fn frame(digits: &str, selected: Option<u8>) -> RgbaImage {
    Drawing::new(&pins(digits), selected).frame(1280, 720)
}

fn any_drawing(rng: &mut Rng) -> Drawing {
    let pins: Vec<u8> = (0..rng.u8(4..=7)).map(|_| rng.u8(0..=6)).collect();
    Drawing::new(&pins, Some(rng.u8(1..=pins.len() as u8)))
}

#[test]
fn reads_any_lock_at_any_size() {
    let mut rng = Rng::with_seed(1);
    for (width, height) in [(800, 600), (1024, 768), (1280, 720), (1600, 900), (1920, 1080), (3440, 1440)] {
        for _ in 0..3 {
            let scene = any_drawing(&mut rng).scene(width, height);
            assert_eq!(read(&scene.image), Ok(scene.truth), "{width} × {height}");
        }
    }
}

#[test]
fn pins_at_the_ends_are_told_from_each_other_and_an_open_lock_has_no_selected_plate() {
    for digits in ["0000", "6666", "0606060", "6000006"] {
        assert_eq!(read(&frame(digits, Some(2))), reading(digits, Some(2)));
    }
    assert_eq!(read(&frame("33333", None)), reading("33333", None));
}

#[test]
fn spoilt_pictures_are_read_or_refused_and_never_misread() {
    let mut rng = Rng::with_seed(2);
    let mut score = Score::default();
    for _ in 0..6 {
        let scene = any_drawing(&mut rng).scene(1280, 720);
        for (variant, _) in Variant::READABLE {
            score.add(&format!("{variant:?}"), &read(&variant.of(&scene, &mut rng)), &[&scene.truth]);
        }
        for variant in Variant::UNREADABLE {
            assert!(read(&variant.of(&scene, &mut rng)).is_err(), "{variant:?} of {:?}", scene.truth);
        }
    }
    assert_eq!(score.misread, [""; 0]);
    assert!(score.percent_read() >= 90.0, "{:#?}", score.refused);
}

#[test]
fn a_sliding_plate_is_not_sure_and_never_a_lock_with_fewer_plates() {
    for sliding in [&[0][..], &[2], &[4], &[3, 4], &[0, 1, 2, 3, 4]] {
        for by in [0.3, 0.5, 0.7] {
            let mut drawing = Drawing::new(&pins("25041"), Some(1));
            for &plate in sliding {
                drawing.pins[plate] += by;
            }
            assert!(read(&drawing.frame(1280, 720)).is_err(), "plates {sliding:?} by {by}");
        }
    }
}

#[test]
fn a_blend_of_two_steps_is_one_of_them_or_not_sure() {
    let (before, after) = (frame("25041", Some(2)), frame("16051", Some(2)));
    assert_eq!(read(&blend(&before, &after, 0.1)), reading("25041", Some(2)));
    assert_eq!(read(&blend(&before, &after, 0.9)), reading("16051", Some(2)));
    for share in [0.4, 0.5, 0.6] {
        assert!(read(&blend(&before, &after, share)).is_err(), "{share}");
    }
}

#[test]
fn a_doubt_says_what_is_wrong() {
    let lock = frame("25041", Some(1));
    assert_eq!(read(&RgbaImage::new(640, 360)), Err(Doubt::Black));
    assert_eq!(read(&background(640, 360, &mut Rng::with_seed(3))), Err(Doubt::NoLock));
    assert_eq!(read(&imageops::rotate180(&lock)), Err(Doubt::UpsideDown));
    assert_eq!(read(&imageops::crop_imm(&lock, 0, 0, 1120, 720).to_image()), Err(Doubt::Cut));

    let mut two = frame("105436", Some(1));
    imageops::replace(&mut two, &imageops::crop_imm(&lock, 700, 0, 580, 720).to_image(), 0, 0);
    assert_eq!(read(&two), Err(Doubt::SeveralLocks));
}

#[test]
fn any_bytes_of_any_size_are_refused() {
    let mut rng = Rng::with_seed(4);
    for (length, width) in [(0, 0), (7, 0), (3, 1), (4000, 1), (4000, 1000), (4001, 13), (400_000, 317)] {
        let bytes: Vec<u8> = (0..length).map(|_| rng.u8(..)).collect();
        assert!(Follower::default().follow(Picture::new(&bytes, width)).is_err());
    }
}

#[test]
fn the_follower_looks_only_at_the_lock_and_finds_it_again_after_a_jolt() {
    let mut follower = Follower::default();
    assert_eq!(follower.follow(picture(&frame("25041", Some(1)))), reading("25041", Some(1)));
    let region = follower.region(1280, 720);
    assert!(region.width * region.height < 1280 * 720 / 5, "{region:?}");
    assert_eq!(follower.follow(picture(&frame("6506600", Some(7)))), reading("6506600", Some(7)));

    let mut jolted = RgbaImage::new(1280, 720);
    imageops::replace(&mut jolted, &frame("35041", Some(2)), -500, 90);
    assert!(follower.follow(picture(&jolted)).is_err());
    assert_eq!(follower.follow(picture(&jolted)), reading("35041", Some(2)));

    let smaller = Drawing::new(&pins("1066"), Some(1)).frame(800, 600);
    assert_eq!(follower.follow(picture(&smaller)), reading("1066", Some(1)));
}

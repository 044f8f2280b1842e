use std::io::Cursor;

use png::{Decoder, Transformations};

use super::{KEPT_PIXELS, Picture, PictureError, Stored, check_size, damaged};

pub fn decode(bytes: &[u8]) -> Result<Stored, PictureError> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let (width, height) = (width as usize, height as usize);
    check_size(width, height)?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();
    let mut shrinker = Shrinker::new(width, height);
    if shrinker.block > width.min(height) {
        // It is so thin that shrinking leaves nothing of it.
        return Ok((Picture::from_fn(1, 1, |_, _| [u8::MAX; 3]), None));
    }
    if reader.info().interlaced {
        // Its rows come in seven passes, so it is held whole.
        let mut whole = vec![0; width * height * channels];
        reader.next_frame(&mut whole).map_err(damaged)?;
        whole
            .chunks(width * channels)
            .for_each(|row| shrinker.add_row(row, channels));
    } else {
        while let Some(row) = reader.next_row().map_err(damaged)? {
            shrinker.add_row(row.data(), channels);
        }
    }
    let exif = reader.info().exif_metadata.as_deref().map(<[u8]>::to_vec);
    Ok((shrinker.finish()?, exif))
}

/// Averages square blocks of pixels as their rows arrive. A block that the edge cuts is left out.
struct Shrinker {
    block: usize,
    sums: Vec<[u32; 3]>,
    rows_summed: usize,
    picture: Picture,
}

impl Shrinker {
    fn new(width: usize, height: usize) -> Self {
        let block = ((width * height - 1) / KEPT_PIXELS).isqrt() + 1;
        let (width, height) = (width / block, height / block);
        let rgb = Vec::with_capacity(width * height * 3);
        Self {
            block,
            sums: vec![[0; 3]; width],
            rows_summed: 0,
            picture: Picture { width, height, rgb },
        }
    }

    fn add_row(&mut self, row: &[u8], channels: usize) {
        for (sum, pixels) in self.sums.iter_mut().zip(row.chunks(self.block * channels)) {
            for colour in pixels.chunks(channels).map(on_white) {
                *sum = std::array::from_fn(|channel| sum[channel] + colour[channel]);
            }
        }
        self.rows_summed += 1;
        if self.rows_summed == self.block {
            let count = self.block.pow(2) as u32;
            self.picture.rgb.extend(
                self.sums
                    .as_flattened()
                    .iter()
                    .map(|sum| (sum / count) as u8),
            );
            self.sums.fill([0; 3]);
            self.rows_summed = 0;
        }
    }

    fn finish(self) -> Result<Picture, PictureError> {
        let Picture { width, height, rgb } = &self.picture;
        let is_whole = !rgb.is_empty() && rgb.len() == width * height * 3;
        is_whole
            .then_some(self.picture)
            .ok_or(PictureError::Damaged)
    }
}

/// What is transparent shows the paper.
fn on_white(pixel: &[u8]) -> [u32; 3] {
    let (colour, opacity) = match *pixel {
        [grey] => ([grey; 3], 255),
        [grey, opacity] => ([grey; 3], opacity),
        [red, green, blue] => ([red, green, blue], 255),
        [red, green, blue, opacity] => ([red, green, blue], opacity),
        _ => ([255; 3], 0),
    };
    colour.map(|value| 255 - u32::from(255 - value) * u32::from(opacity) / 255)
}

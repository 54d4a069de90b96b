//! The short codes that people read and type: of rooms, classes, pupils' cards and devices to pair.

use hangman_core::words::Dealer;
use rustrict::CensorStr;

/// No two of these look alike, on a projector or in a child's handwriting.
const SIGNS: [char; 20] = [
    'A', 'C', 'D', 'E', 'F', 'H', 'J', 'K', 'M', 'N', 'P', 'R', 'T', 'W', 'X', 'Y', '3', '4', '7',
    '9',
];
pub const CODE_LENGTH: usize = 6;
pub const PAIRING_LENGTH: usize = 7;
pub const CARD_LENGTH: usize = 8;

pub fn new_code(length: usize) -> String {
    let mut dealer = Dealer::new();
    loop {
        let code: String = (0..length).filter_map(|_| dealer.pick(&SIGNS)).collect();
        if !code.is_inappropriate() {
            return code;
        }
    }
}

/// A code as it is stored. Case, spaces and dashes do not matter.
pub fn plain_code(typed: &str) -> String {
    let signs = typed.chars().filter(char::is_ascii_alphanumeric);
    signs.map(|sign| sign.to_ascii_uppercase()).collect()
}

//! Nicknames go on a classroom's wall.

use hangman_core::words::Dealer;
use rustrict::{CensorStr, Type};

use crate::name::Name;
use crate::service::{Error, Result};

const QUALITIES: &str = "Amber Bold Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Kind Lively \
    Lucky Merry Mighty Nimble Noble Plucky Quick Quiet Silver Speedy Starry Sunny Swift Wise";
const ANIMALS: &str = "Badger Bison Cheetah Dolphin Eagle Falcon Fox Gecko Heron Koala Lemur Leopard Llama Lynx Marten Moose \
    Narwhal Ocelot Orca Otter Owl Panda Penguin Puffin Raven Robin Seal Tiger Toucan Wombat";

pub fn suggest_nickname() -> String {
    let mut dealer = Dealer::new();
    [QUALITIES, ANIMALS]
        .map(|words| dealer.pick(&words.split(' ').collect::<Vec<_>>()).copied().unwrap_or_default())
        .join(" ")
}

/// The filter knows English best. The host can remove whatever gets past it.
pub fn check(name: &Name) -> Result<()> {
    if name.as_str().is(Type::INAPPROPRIATE) {
        Err(Error::invalid("please choose a friendlier nickname"))
    } else {
        Ok(())
    }
}

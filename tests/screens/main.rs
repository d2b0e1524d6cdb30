//! The real `App`, driven by keys and read off its screen.

mod connect_four;
mod driver;
mod history;

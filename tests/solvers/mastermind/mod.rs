mod breaker;
mod candidates;
mod conflicts;
mod hints;
mod plain;
mod strategies;

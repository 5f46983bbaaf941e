mod damage;
mod files;
mod links;
mod plain;
mod random;
mod rules;

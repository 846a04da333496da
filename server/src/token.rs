//! Who a player is: a JSON Web Token (RFC 7519, HS256) that the studio's backend signed.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail, ensure};
use data_encoding::BASE64URL_NOPAD;
use jsonwebtoken::dangerous::insecure_decode_claims;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, crypto};
use serde::{Deserialize, Serialize};

use crate::protocol::check_name;

/// RFC 7518 asks for a key as long as the hash.
const MIN_SECRET_BYTES: usize = 32;

/// Someone who has said `hello`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The token's subject, or in open mode the name.
    pub id: String,
    /// What others are shown.
    pub name: String,
    /// Whether a token vouches for the id. A signed id and an open one are never the same player.
    pub is_signed: bool,
}

impl Player {
    pub(crate) fn open(name: String) -> Result<Self> {
        check_name("name", &name)?;
        Ok(Self { id: name.clone(), name, is_signed: false })
    }
}

/// The one field of a token's header that is read.
#[derive(Deserialize)]
struct SignedWith {
    alg: String,
}

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: String,
    exp: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    nbf: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

/// The key that the server shares with the studio's backend.
#[derive(Clone)]
pub struct Secret {
    signing: EncodingKey,
    checking: DecodingKey,
}

impl Secret {
    /// # Errors
    /// If the key is under 32 bytes.
    pub fn new(key: &[u8]) -> Result<Self> {
        let size = key.len();
        ensure!(
            size >= MIN_SECRET_BYTES,
            "the secret is {size} bytes; give {MIN_SECRET_BYTES} or more"
        );
        Ok(Self {
            signing: EncodingKey::from_secret(key)?,
            checking: DecodingKey::from_secret(key)?,
        })
    }

    /// The key is the file's bytes, without any white space at their end.
    ///
    /// # Errors
    /// If the file cannot be read, or the key is too short or over 64 KiB.
    pub fn load(path: &Path) -> Result<Self> {
        const MAX_BYTES: usize = 64 << 10;
        let read = || {
            let mut key = Vec::new();
            fs::File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut key)?;
            anyhow::ensure!(key.len() <= MAX_BYTES, "a key is at most 64 KiB");
            Self::new(key.trim_ascii_end())
        };
        read().with_context(|| path.display().to_string())
    }

    /// A token for a player, as a backend would make it.
    ///
    /// # Errors
    /// If the id is not one that [`Secret::check`] would take.
    pub fn mint(&self, id: &str, lifetime: Duration) -> Result<String> {
        check_name("the player's id", id)?;
        let exp = (unix_s() + lifetime.as_secs_f64()).floor();
        let claims = Claims { sub: id.to_owned(), exp, nbf: None, name: None };
        Ok(jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing)?)
    }

    /// The player that a token vouches for.
    ///
    /// # Errors
    /// If it was not signed with this secret, or is out of date.
    #[doc(hidden)]
    pub fn check(&self, token: &str) -> Result<Player> {
        // `jsonwebtoken::decode` would refuse headers that backends do send, such as one whose
        // `kid` is a number. So the signature is checked by itself, and then the rest is read.
        let [header, claims, signature] = token.split('.').collect::<Vec<_>>()[..] else {
            bail!("the token is not a JSON Web Token");
        };
        let signed = format!("{header}.{claims}");
        let is_ours =
            crypto::verify(signature, signed.as_bytes(), &self.checking, Algorithm::HS256);
        ensure!(is_ours.unwrap_or(false), "the token's signature is wrong");
        let alg = algorithm(header).context("the token's header")?;
        ensure!(alg == "HS256", "the token's alg must be HS256");
        let Claims { sub, exp, nbf, name } =
            insecure_decode_claims(token).context("the token's claims")?;
        ensure!(unix_s() < exp, "the token has expired");
        ensure!(nbf.is_none_or(|nbf| nbf <= unix_s()), "the token is not valid yet");
        let name = name.unwrap_or_else(|| sub.clone());
        check_name("the token's sub", &sub)?;
        check_name("the token's name", &name)?;
        Ok(Player { id: sub, name, is_signed: true })
    }
}

fn algorithm(header: &str) -> Result<String> {
    let SignedWith { alg } = serde_json::from_slice(&BASE64URL_NOPAD.decode(header.as_bytes())?)?;
    Ok(alg)
}

fn unix_s() -> f64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64()
}

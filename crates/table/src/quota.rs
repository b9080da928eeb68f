//! Keeping any one client from taking all of something.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The address that a client counts under. An IPv6 host can pick any address of its /64.
pub(crate) fn client_at(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()
        }
        address => address,
    }
}

/// How many of something each client holds. Loopback has no limit: it is the server's own user,
/// or a proxy that speaks for everyone.
#[derive(Debug)]
pub(crate) struct Quota {
    limit: usize,
    held: Mutex<HashMap<IpAddr, usize>>,
}

/// One of a client's quota, which it gets back when this is dropped.
#[derive(Debug)]
pub(crate) struct Claim {
    quota: Arc<Quota>,
    client: IpAddr,
}

impl Quota {
    pub(crate) fn new(limit: usize) -> Arc<Quota> {
        Arc::new(Quota { limit, held: Mutex::default() })
    }

    fn held(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn claim(self: &Arc<Quota>, address: IpAddr) -> Option<Claim> {
        let (client, mut held) = (client_at(address), self.held());
        let count = held.entry(client).or_default();
        if *count >= self.limit && !client.is_loopback() {
            return None;
        }
        *count += 1;
        Some(Claim { quota: Arc::clone(self), client })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let mut held = self.quota.held();
        match held.get_mut(&self.client) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(held.remove(&self.client)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_has_one_quota_under_all_its_addresses_and_loopback_has_none() {
        for (first, second, is_allowed) in [
            ("192.0.2.1", "192.0.2.1", false),
            ("192.0.2.1", "::ffff:192.0.2.1", false),
            ("2001:db8::1", "2001:db8::ffff:2", false),
            ("192.0.2.1", "192.0.2.2", true),
            ("::ffff:192.0.2.1", "::ffff:192.0.2.2", true),
            ("2001:db8::1", "2001:db8:0:1::1", true),
            ("127.0.0.1", "::ffff:127.0.0.1", true),
            ("::1", "::1", true),
        ] {
            let quota = Quota::new(1);
            let claims = [first, second].map(|address| quota.claim(address.parse().unwrap()));
            assert_eq!(claims.each_ref().map(Option::is_some), [true, is_allowed], "{second}");
            drop(claims);
            assert!(quota.held().is_empty());
        }
    }
}

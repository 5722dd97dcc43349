//! The lock service. It stands for a replicated system, so all that it knows survives a crash.

use super::message::Call;
use super::{CLOCKS, Lease, lease_fields, rules};
use crate::protocol::{
    Context, Fired, Id, Input, NodeSummary, Packet, Service, ServiceInfo, ServiceRole, fire,
};
use crate::words::say;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Lock {
    holder: Option<Id>,
    /// It gave this token out last.
    token: u32,
}

impl Service<Lease> for Lock {
    fn info(&self) -> ServiceInfo {
        ServiceInfo {
            id: Id::LOCK,
            role: ServiceRole::Coordination,
        }
    }

    fn serve(&mut self, cx: &mut Context<Lease>, input: Input<Packet<Call>>) -> Option<Fired> {
        match input {
            Input::Boot { leader } => {
                self.holder = leader;
                self.token = leader.is_some().into();
                self.extend(cx);
                None
            }
            Input::Receive {
                from,
                message: Packet::Protocol(call),
            } => self.answer(cx, from, call),
            Input::Expire(_) => Some(fire!(
                rules::EXPIRE,
                holder = self.holder.take()?,
                token = self.token
            )),
            // It cannot tell how long it was down, so it allows the holder a whole lease.
            Input::Restart => {
                self.extend(cx);
                Some(fire!(rules::REOPEN))
            }
            _ => None,
        }
    }

    fn backs(&self, leader: Id) -> bool {
        self.holder == Some(leader)
    }

    fn summary(&self) -> NodeSummary {
        NodeSummary {
            role: say!(role_lock_service),
            badge: match self.holder {
                Some(holder) => say!(lock_badge_held {
                    holder,
                    token: self.token
                }),
                None => say!(lock_badge_free),
            },
            fields: lease_fields(self.holder, self.token),
        }
    }
}

impl Lock {
    fn answer(&mut self, cx: &mut Context<Lease>, from: Id, call: Call) -> Option<Fired> {
        let Lock { holder, token } = *self;
        let (reply, fired) = match call {
            Call::Acquire { serial } if holder.is_none() => {
                let token = token + 1;
                self.holder = Some(from);
                self.token = token;
                self.extend(cx);
                (Call::Grant { serial, token }, fire!(rules::GRANT, token))
            }
            Call::Acquire { serial } if holder == Some(from) => {
                self.extend(cx);
                (Call::Grant { serial, token }, fire!(rules::REGRANT, token))
            }
            Call::Acquire { .. } => (
                Call::Deny { holder, token },
                fire!(rules::DENY, holder = holder?),
            ),
            Call::Renew { serial, token: its } if (Some(from), its) == (holder, token) => {
                self.extend(cx);
                let fired = fire!(rules::EXTEND, duration = cx.options.duration);
                (Call::Renewed { serial, token }, fired)
            }
            Call::Renew { .. } => (Call::Deny { holder, token }, fire!(rules::TOO_LATE)),
            Call::Poll if holder.is_none() => {
                (Call::Status { holder, token }, fire!(rules::TELL_FREE))
            }
            Call::Poll => (Call::Status { holder, token }, fire!(rules::TELL)),
            Call::Release { token: its } if (Some(from), its) == (holder, token) => {
                self.holder = None;
                cx.cancel_timer(CLOCKS[0]);
                return Some(fire!(rules::FREE));
            }
            Call::Release { .. } => return Some(fire!(rules::LATE_RELEASE)),
            _ => return None,
        };
        cx.send(from, reply);
        Some(fired)
    }

    fn extend(&self, cx: &mut Context<Lease>) {
        if self.holder.is_some() {
            cx.set_timer(CLOCKS[0], cx.options.duration);
        }
    }
}

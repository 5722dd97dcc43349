//! An actor that is no node, such as a lock service or the store.

use super::{Context, Fired, Packet, Protocol};
use crate::protocol::{Figure, Id, Info, Input, NodeSummary, ServiceInfo, Signature, State};

/// All of its state survives a crash.
pub(crate) trait Service<P: Protocol>: ServiceState<P> + Send + Sync {
    fn info(&self) -> ServiceInfo;

    /// Adds the kinds of message and the rules that the algorithm does not list itself.
    fn extend_info(&self, _info: &mut Info) {}

    fn serve(&mut self, cx: &mut Context<P>, input: Input<Packet<P::Message>>) -> Option<Fired>;

    fn summary(&self) -> NodeSummary;

    fn figure(&self) -> Figure {
        Figure::default()
    }

    /// For the picture alone: whether it agrees that this node leads.
    fn backs(&self, _leader: Id) -> bool {
        true
    }
}

/// What a service gets by deriving `Clone`, `Eq` and `Hash`.
pub(crate) trait ServiceState<P> {
    fn boxed_clone(&self) -> Box<dyn Service<P>>;
    fn sign(&self, signature: &mut Signature);
}

impl<P: Protocol, S: Service<P> + State> ServiceState<P> for S {
    fn boxed_clone(&self) -> Box<dyn Service<P>> {
        Box::new(self.clone())
    }

    fn sign(&self, signature: &mut Signature) {
        self.hash(signature);
    }
}

impl<P: Protocol> Clone for Box<dyn Service<P>> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }
}

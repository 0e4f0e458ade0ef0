package skak.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;

/** The state that belongs to no game. */
@ApplicationScoped
public class ServiceRepository implements PanacheRepositoryBase<ServiceEntity, Short> {
    @ActivateRequestContext
    public byte[] secret() {
        return findAll().singleResult().secret;
    }
}

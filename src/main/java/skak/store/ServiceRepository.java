package skak.store;

import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.enterprise.context.ApplicationScoped;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
/** The state that belongs to no game. */
@ApplicationScoped
public class ServiceRepository implements PanacheRepositoryBase<ServiceEntity, Short> {
    @ActivateRequestContext
    public byte[] secret() {
        return findAll().singleResult().secret;
    }
}

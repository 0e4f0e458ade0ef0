package skak.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import skak.game.clock.Outages;

/** The state that belongs to no game. */
@ApplicationScoped
public class ServiceRepository implements PanacheRepositoryBase<ServiceEntity, Short> {
    @ActivateRequestContext
    public byte[] secret() {
        return findAll().singleResult().secret;
    }

    /**
     * Shows that an instance can serve. If the last beat is too long ago, the same statement records the outage, so
     * of several instances that come back together exactly one does.
     *
     * @return how many outages there have been
     */
    @ActivateRequestContext
    public int beat(boolean recordOutage) {
        return getSession()
                .createNativeQuery("""
                        with last as (select beat_at from service for update),
                        gap as (
                            insert into outage (started_at, ended_at)
                            select beat_at, date_trunc('milliseconds', now()) from last
                            where :recordOutage and beat_at < now() - :threshold * interval '1 ms'
                            returning 1)
                        update service
                        set beat_at = greatest(last.beat_at, date_trunc('milliseconds', now())),
                            outages = outages + (select count(*) from gap)
                        from last
                        returning outages""", Integer.class)
                .setParameter("recordOutage", recordOutage)
                .setParameter("threshold", Outages.THRESHOLD.toMillis())
                .getSingleResult();
    }

    @ActivateRequestContext
    public Outages outages() {
        return Outages.of(getSession()
                .createSelectionQuery(
                        "select startedAt, endedAt from OutageEntity order by startedAt", Outages.Span.class)
                .getResultList());
    }
}

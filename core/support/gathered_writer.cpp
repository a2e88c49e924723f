#include "core/support/gathered_writer.h"

#include <QPointer>

namespace wuzi {

GatheredWriter::GatheredWriter(Worker& worker, std::function<Write()> prepare)
    : m_worker(worker), m_prepare(std::move(prepare))
{
    m_delay.setSingleShot(true);
    m_delay.setTimerType(Qt::PreciseTimer);
    m_delay.setInterval(std::chrono::seconds{1});
    connect(&m_delay, &QTimer::timeout, this, &GatheredWriter::writeNow);
}

void GatheredWriter::writeSoon()
{
    if (!m_delay.isActive())
        m_delay.start();
}

void GatheredWriter::flush()
{
    if (m_delay.isActive())
        writeNow();
}

void GatheredWriter::writeNow()
{
    m_delay.stop();
    m_worker.start([self = QPointer(this), &worker = m_worker, write = m_prepare(), asked = m_asked,
                    number = ++*m_asked] {
        if (number != *asked)
            return;
        worker.post([self, number, error = write()] {
            if (!self)
                return;
            self->m_answered = number;
            self->m_error = error;
            if (!error.isEmpty())
                self->writeSoon();
            emit self->tried();
        });
    });
}

void GatheredWriter::finish()
{
    m_worker.finish();
    flush();
    m_worker.finish();
}

} // namespace wuzi

#include "core/play/thinker.h"

#include <QCoreApplication>

namespace wuzi {

Thinker::Thinker(std::size_t tableBytes) : m_search(tableBytes)
{
    m_worker.setMaxThreadCount(1);
}

Thinker::~Thinker()
{
    cancel();
    m_worker.waitForDone();
}

void Thinker::cancel()
{
    ++m_jobNumber;
    m_worker.clear();
    hurry();
}

void Thinker::retire(std::unique_ptr<Thinker> thinker)
{
    thinker->cancel();
    if (thinker->m_worker.activeThreadCount() == 0)
        return;
    Thinker* retired = thinker.release();
    retired->setParent(QCoreApplication::instance());
    retired->m_worker.start([retired] { retired->deleteLater(); });
}

SearchReport searchUntil(const std::stop_token& stop, Search& search, const SearchRequest& request,
                         const Search::Callback& onProgress)
{
    search.start(request, {}, onProgress);
    const std::stop_callback passOnStop(stop, [&] { search.stop(); });
    return search.wait();
}

} // namespace wuzi

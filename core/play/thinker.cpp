#include "core/play/thinker.h"

#include <QCoreApplication>

namespace wuzi {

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

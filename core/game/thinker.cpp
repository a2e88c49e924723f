#include "core/game/thinker.h"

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

SearchReport Thinker::search(const SearchRequest& request, const std::stop_token& stop)
{
    m_search.start(request);
    const std::stop_callback passOnStop(stop, [this] { m_search.stop(); });
    return m_search.wait();
}

} // namespace wuzi

#include "core/net/favours.h"

#include "core/net/network_wording.h"

namespace wuzi::net {
namespace {

/// In the order of Favour.
constexpr std::array favourWords{"undo", "draw", "rematch"};

} // namespace

void Favours::ask(Favour favour, const QString& peer)
{
    if (m_request == favour && favour != Favour::Undo)
        return answer(true);
    if (!m_asked && !m_isPossible(favour, true))
        return emit news(NetworkWording::impossible(favour));
    answer(false);
    if (!m_asked) {
        m_asked = favour;
        emit messageDue("ask", {{"favour", favourWords.at(static_cast<std::size_t>(favour))}});
    }
    emit news(NetworkWording::asked(*m_asked, peer));
}

bool Favours::takeRequest(const QString& word)
{
    const auto found = std::ranges::find(favourWords, word);
    if (found == favourWords.end() || m_request)
        return false;
    const auto favour = static_cast<Favour>(found - favourWords.begin());
    m_request = favour;
    // Where two requests cross, only the same draw or the same rematch stands.
    if (m_asked || !m_isPossible(favour, false))
        answer(m_asked == favour && favour != Favour::Undo);
    else
        emit requestChanged();
    return true;
}

void Favours::answer(bool isGranted)
{
    const auto favour = std::exchange(m_request, std::nullopt);
    if (!favour)
        return;
    emit messageDue("answer", {{"yes", isGranted}});
    emit requestChanged();
    if (isGranted)
        emit granted(*favour, false);
}

void Favours::takeAnswer(bool isGranted, const QString& peer)
{
    const auto favour = std::exchange(m_asked, std::nullopt);
    if (!favour)
        return;
    if (isGranted)
        emit granted(*favour, true);
    emit news(NetworkWording::answered(*favour, isGranted, peer));
}

} // namespace wuzi::net

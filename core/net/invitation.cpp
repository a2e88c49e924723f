#include "core/net/invitation.h"

#include "core/record/move_text.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace wuzi::net {
namespace {

constexpr qsizetype maxInvitationLength = 2000;

/// As a chat program or a Chinese keyboard may have changed it.
QString straightened(const QString& text)
{
    static const QRegularExpression dashes("[\u2010-\u2015\u2212]+");
    static const QRegularExpression stopInAddress("(?<=[0-9])\u3002(?=[0-9])");
    static const QRegularExpression invisible(R"(\p{Cf})");
    return toHalfWidth(text.left(maxInvitationLength))
        .remove(invisible)
        .replace(dashes, "-")
        .replace(stopInAddress, ".")
        .simplified();
}

/// Takes the first match out of `text`.
QString cutFrom(QString& text, const QRegularExpression& pattern)
{
    const QRegularExpressionMatch match = pattern.match(text);
    QString found = match.captured();
    if (match.hasMatch())
        text.replace(match.capturedStart(), match.capturedLength(), u' ');
    return found;
}

QString readNearbyCode(QString text, bool hasAddress)
{
    // A host may choose any code. It then stands alone, or last after its label.
    static const QRegularExpression alone(R"(^[0-9 -]+$|^[0-9A-Za-z-]+$)");
    static const QRegularExpression sixDigits(R"((?<![0-9])[0-9]{3}[ -]?[0-9]{3}(?![0-9]))");
    static const QRegularExpression afterLabel(R"((?<=:) ?[^ :]+$)");
    static const QRegularExpression lastWord(R"([^ :]+$)");
    text = text.trimmed();
    if (text.contains(alone))
        return Ticket::normalCode(text);
    const QString digits = cutFrom(text, sixDigits);
    return Ticket::normalCode(digits.isEmpty() ? cutFrom(text, hasAddress ? lastWord : afterLabel) : digits);
}

} // namespace

std::optional<Ticket> readInvitation(const QString& text)
{
    static const QRegularExpression serverPattern(R"(wss?://[!-~]*[\w/])",
                                                  QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression placePattern(
        R"(((?<![0-9.])[0-9]{1,3}(\.[0-9]{1,3}){3}|\[[0-9A-Fa-f:.]+\]|\blocalhost\b|\b[\w-]+\.(local|lan)\b)(:[0-9]{1,5})?(?![0-9]))");
    // A name is known only by its port, and by the code that follows.
    static const QRegularExpression namedPlacePattern(R"(\b[A-Za-z][\w.-]*:[0-9]{2,5}(?= .*[0-9]{3}))");
    QString rest = straightened(text);
    const QUrl server = readServer(cutFrom(rest, serverPattern));
    QString place = cutFrom(rest, placePattern);
    if (const QString code = place.isEmpty() ? readOnlineCode(rest) : QString(); !code.isEmpty())
        return Ticket{.role = Role::Guest, .code = code, .isOnline = true, .server = server};
    if (place.isEmpty())
        place = cutFrom(rest, namedPlacePattern);
    std::optional<Ticket> ticket = place.isEmpty() ? Ticket{Role::Guest} : Ticket::forGuest(place);
    const QString code = readNearbyCode(rest, !place.isEmpty());
    if (!ticket || code.isEmpty() || code.size() > Ticket::maxCodeLength)
        return std::nullopt;
    ticket->code = code;
    return ticket;
}

QString readOnlineCode(const QString& text)
{
    static const QRegularExpression onlyDigits(R"(^[0-9 -]+$)");
    static const QRegularExpression joined(R"(^([0-9]{1,6})([0-9]{6})$)");
    static const QRegularExpression amongWords(
        R"((?<![0-9])([0-9]{1,6}) ?- ?([0-9]{3}[ -]?[0-9]{3})(?![0-9]))");
    const QString line = straightened(text);
    QRegularExpressionMatch match =
        joined.match(line.contains(onlyDigits) ? Ticket::normalCode(line) : QString());
    // A message may hold a telephone number too. The code is the one after its label, or else the last.
    static const QRegularExpression label("(code|码|碼)[^0-9]{0,6}$",
                                          QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& each : amongWords.globalMatch(match.hasMatch() ? QString() : line)) {
        match = each;
        if (line.first(each.capturedStart()).contains(label))
            break;
    }
    return match.hasMatch() ? match.captured(1) + u'-' + Ticket::normalCode(match.captured(2)) : QString();
}

QUrl readServer(const QString& text)
{
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    const bool isServer =
        url.isValid() && !url.host().isEmpty() && (url.scheme() == u"ws" || url.scheme() == u"wss");
    return isServer ? url : QUrl();
}

QString newSecretDigits()
{
    return QString::number(QRandomGenerator::system()->bounded(100'000, 1'000'000));
}

} // namespace wuzi::net

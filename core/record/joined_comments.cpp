#include "core/record/joined_comments.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr QStringView paragraphGap = u"\n\n";

bool holdsParagraphs(const QString& text, const QString& part)
{
    const auto padded = [](const QString& inner) {
        return QString("%1%2%1").arg(paragraphGap, inner.trimmed());
    };
    return padded(text).contains(padded(part));
}

QStringList paragraphsOf(const QString& text)
{
    QStringList paragraphs = text.split(paragraphGap.toString());
    for (QString& paragraph : paragraphs)
        paragraph = paragraph.trimmed();
    return paragraphs;
}

} // namespace

bool JoinedComments::Comment::holds(const QString& part) const
{
    const auto isKnown = [this](const QString& paragraph) { return parts.contains(paragraph); };
    return isKnown(part.trimmed()) ||
           (std::ranges::all_of(paragraphsOf(part.trimmed()), isKnown) && holdsParagraphs(text, part));
}

void JoinedComments::Comment::index(const QString& part)
{
    parts << part.trimmed();
    for (const QStringList paragraphs = paragraphsOf(part.trimmed()); const QString& paragraph : paragraphs)
        parts << paragraph;
}

bool JoinedComments::add(NodeId node, const QString& text)
{
    const QString first = m_tree.value(node, "C");
    if (text.trimmed().isEmpty() || text == first)
        return false;
    if (QStringView(first).trimmed().isEmpty()) {
        m_tree.setValue(node, "C", text);
        return true;
    }
    Comment& comment = m_comments[node];
    if (comment.text.isEmpty()) {
        comment.text = first;
        comment.index(first);
    }
    if (comment.holds(text))
        return false;
    if (text.size() >= QStringView(comment.text).trimmed().size() && holdsParagraphs(text, comment.text))
        comment.text = text;
    else
        comment.text.append(paragraphGap).append(text);
    comment.index(text);
    return true;
}

void JoinedComments::writeToTree()
{
    for (const auto& [node, comment] : m_comments.asKeyValueRange())
        m_tree.setValue(node, "C", comment.text);
    m_comments.clear();
}

} // namespace wuzi

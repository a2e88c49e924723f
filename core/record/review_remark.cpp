#include "core/record/review_remark.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace wuzi {

void rewordReview(Properties& properties, const std::function<QString(const QString& remark)>& reword)
{
    const auto review = std::ranges::find(properties, "WZR", &Property::name);
    const auto comment = std::ranges::find(properties, "C", &Property::name);
    if (review == properties.end() || comment == properties.end() || review->values.isEmpty())
        return;
    QJsonObject stored = QJsonDocument::fromJson(review->values.first().toUtf8()).object();
    const QString remark = stored["comment"].toString();
    if (remark.isEmpty())
        return;
    const QString reworded = reword(remark);
    stored["comment"] = reworded;
    review->values = QStringList{QString::fromUtf8(QJsonDocument(stored).toJson(QJsonDocument::Compact))};
    comment->values.replaceInStrings(remark, reworded);
    if (!reworded.isEmpty())
        return;
    if (const QString rest = comment->values.join(u'\n').trimmed(); rest.isEmpty())
        properties.erase(comment);
    else
        comment->values = QStringList{rest};
}

} // namespace wuzi

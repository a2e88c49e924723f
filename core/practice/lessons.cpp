#include "core/practice/lessons.h"

#include "core/practice/course.h"

namespace wuzi {

std::vector<Lesson> Lesson::course()
{
    std::vector<Lesson> lessons;
    for (const CourseLesson& lesson : Course::get().lessons) {
        if (lesson.formerPlace)
            lessons.push_back({lesson.title.text(), lesson.text.text(), lesson.exercises.front()});
    }
    return lessons;
}

} // namespace wuzi

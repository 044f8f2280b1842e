### The course.
